import { spawn } from 'node:child_process';
import { note } from './output.ts';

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
