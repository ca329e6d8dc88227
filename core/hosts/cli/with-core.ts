import { createInterface } from 'node:readline/promises';
import type { PairKey } from '../../features/profiles/sql.ts';
import type { Core, CoreOptions } from '../../open-core.ts';
import type { CoreHolder } from '../core-holder.ts';
import type { CommonFlags } from './flags.ts';
import { downloadReporter, note, sizeOf } from './output.ts';
import { canAsk, withPassphrase } from './passphrase.ts';

/** A guest works beside the process that holds the data folder, and runs no turns. */
type Opening = Pick<CoreOptions, 'program' | 'access' | 'passphrase'>;

async function optionsFrom(flags: CommonFlags, opening: Opening): Promise<CoreOptions> {
  const { adjustSettings, adjustsSavedSettings, settingsFromFlags } = await import('./model-flags.ts');
  const models = settingsFromFlags(flags);
  const { openCore } = await import('../../open-core.ts');
  const options = { ...opening, dataFolder: flags.data, log: flags.verbose ? note : undefined };
  if (models || !adjustsSavedSettings(flags)) return { ...options, models };
  const core = openCore(options);
  const saved = core.models.chat.settings();
  await core.close();
  return { ...options, models: adjustSettings(saved, flags) };
}

function showDownloads({ events }: Core): void {
  const report = downloadReporter();
  events.subscribe((event) => event.type === 'download' && report(event));
}

/** Opens the data folder as the flags say, shows downloads on stderr, and closes it however `work` ends. */
export async function withCore<Result>(
  flags: CommonFlags,
  opening: Opening,
  work: (core: Core) => Promise<Result>,
): Promise<Result> {
  const { openCore } = await import('../../open-core.ts');
  const core = await withPassphrase('Passphrase or recovery code', async (passphrase) =>
    openCore(await optionsFrom(flags, { ...opening, passphrase })),
  );
  showDownloads(core);
  try {
    return await work(core);
  } finally {
    await core.close();
  }
}

/** The same for a host, which goes on when the database is locked, damaged or restored. */
export async function withHolder(flags: CommonFlags, program: string, work: (holder: CoreHolder) => Promise<void>) {
  const { CoreHolder } = await import('../core-holder.ts');
  const { givenPassphrase } = await import('../../platform/encryption/folder-key.ts');
  const holder = new CoreHolder(await optionsFrom(flags, { program, passphrase: givenPassphrase() }));
  holder.eachCore(showDownloads);
  await work(holder).finally(() => holder.close());
}

/** Whom a command is about. The app's own choice of persona and user plays no part. */
export async function pairKeyOf({ persona, user }: CommonFlags): Promise<PairKey> {
  const { DEFAULT_PERSONA_KEY } = await import('../../features/personas/built-in/index.ts');
  const { DEFAULT_USER_ID } = await import('../../features/profiles/profiles.ts');
  return { personaKey: persona ?? DEFAULT_PERSONA_KEY, userId: user ?? DEFAULT_USER_ID };
}

async function askToDownload({ name, downloadBytes }: { name: string; downloadBytes: number }): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  try {
    const question = `Rapport needs a chat model. Download ${name} (${sizeOf(downloadBytes)})? [y/N] `;
    return /^y(es)?$/i.test((await terminal.question(question)).trim());
  } catch {
    // Ctrl-C or Ctrl-D has ended the question, but not its line.
    note('');
    return false;
  } finally {
    terminal.close();
  }
}

/** Downloads the built-in models that the settings need, with `--yes` or a yes at the prompt. */
export async function obtainChatModels(core: Core, { yes }: CommonFlags): Promise<void> {
  const { s1, s2 } = core.models.chat.settings();
  const builtIn = [s1, s2 ?? s1].filter(({ provider }) => provider.kind === 'local' && !provider.modelPath);
  for (const id of new Set(builtIn.map(({ model }) => model))) {
    await core.models.downloads.ensureChatModel((model) => yes === true || (canAsk() && askToDownload(model)), id);
  }
}
