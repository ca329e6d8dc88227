import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Command } from 'commander';
import type { Core } from '../../../open-core.ts';
import { RapportError } from '../../../platform/errors.ts';
import type { CoreHolder } from '../../core-holder.ts';
import { USUAL_PORT } from '../../http/hosting/access.ts';
import { type CommonFlags, flagsOf, wholeNumber } from '../flags.ts';
import { note, print, printJson } from '../output.ts';
import { listenForStop } from '../stop-requests.ts';
import { obtainChatModels, withHolder } from '../with-core.ts';

const OPENERS: Partial<Record<NodeJS.Platform, [program: string, ...leading: string[]]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
};

/** Hands a link to the system's browser, through no shell. */
export function openBrowser(link: string): void {
  const [program, ...leading] = OPENERS[process.platform] ?? ['xdg-open'];
  const giveUp = () => note('No browser could be opened. Copy the link into one.');
  spawn(program, [...leading, link], { stdio: 'ignore', detached: true })
    .on('error', giveUp)
    .on('exit', (status) => status && giveUp())
    .unref();
}

interface ServeFlags {
  port?: number;
  open?: boolean;
}

function chooseWhoOpens(core: Core, { persona, user }: CommonFlags): void {
  if (persona === undefined && user === undefined) return;
  const saved = core.profiles.preferences();
  const key = { personaKey: persona ?? saved.personaKey, userId: user ?? saved.userId };
  const { personaKey, userId } = core.profiles.meet(key);
  core.profiles.updatePreferences({ personaKey, userId });
}

async function serve(holder: CoreHolder, flags: CommonFlags & ServeFlags): Promise<void> {
  const { serveHolder } = await import('../../http/hosting/served-access.ts');
  const { beginBackgroundWork } = await import('../../http/hosting/background-work.ts');
  const { isRendererBuilt, rendererFolder } = await import('../../http/hosting/site.ts');
  const { state } = holder;
  if (state instanceof RapportError) note(state.message);
  else {
    chooseWhoOpens(state, flags);
    // Without the flag, the app's first run asks.
    if (flags.yes) await obtainChatModels(state, flags);
  }
  const server = await serveHolder(holder, flags.port);
  const stopped = once(listenForStop(), 'abort');
  if (flags.json) printJson({ url: server.url, token: server.token });
  else print(`Rapport is running. Open this link, and press Ctrl-C here to stop:\n\n  ${server.link}\n`);
  if (!isRendererBuilt(rendererFolder())) note('Only the API is served, as the page is not built. Run npm run build.');
  if (flags.open) openBrowser(server.link);
  holder.eachCore(beginBackgroundWork);
  await stopped;
  await server.close();
}

export function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the app and its API on this computer only')
    .option('--port <number>', `0 picks a free one (default: ${USUAL_PORT} if it is free)`, wholeNumber(0, 65_535))
    .option('--open', 'open the app in your browser');
  command.action(() => {
    const flags = flagsOf<ServeFlags>(command);
    return withHolder(flags, 'rapport serve', (holder) => serve(holder, flags));
  });
}
