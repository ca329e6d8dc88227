import { pathToFileURL } from 'node:url';
import { createProgram } from '../../core/hosts/cli/program.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { buildAll } from '../build.ts';
import { hasDisplay, obtainElectron } from '../electron.ts';
import { succeeds } from '../tools.ts';

/** A failure this soon means that Electron cannot run here, for want of a library or of its sandbox. */
const START_UP_MS = 10_000;

/** The window takes `--data` and Electron's own switches. */
function flagForServe(words: string[]): string | undefined {
  const program = createProgram();
  const options = [program, ...program.commands.filter((command) => command.name() === 'serve')].flatMap(
    (command) => command.options,
  );
  const flags = ['--help', '-h', ...options.flatMap(({ long, short }) => [long, short])];
  return words.map((word) => word.split('=')[0]).find((flag) => flag !== '--data' && flags.includes(flag));
}

/** Runs the desktop app to its end, or gives the reason why it cannot. */
async function runDesktop(words: string[]): Promise<string | undefined> {
  const flag = flagForServe(words);
  if (flag) return `${flag} is a flag of rapport serve`;
  if (!hasDisplay()) return 'there is no display';
  const electron = await obtainElectron();
  if (!electron) return 'Electron could not be downloaded';
  // Editors built on Electron set this variable, which would make it a plain Node.
  const { ELECTRON_RUN_AS_NODE: _asNode, ...env } = process.env;
  const startedAt = performance.now();
  if (await succeeds(electron, [packagePath(), ...words], { env, cwd: process.cwd() })) return undefined;
  if (performance.now() - startedAt < START_UP_MS) return 'Electron could not start';
  throw new Error('The desktop app ended with an error.');
}

export async function run(words: string[]): Promise<void> {
  await buildAll();
  // Paths in the arguments are relative to where the command was typed.
  process.chdir(process.env.INIT_CWD ?? '.');
  const reason = await runDesktop(words);
  if (!reason) return;
  console.error(`The desktop window is not opened, because ${reason}. The same app is served for a browser.`);
  const opensBrowser = hasDisplay() && !flagForServe(words);
  process.argv.splice(2, Infinity, 'serve', ...words, ...(opensBrowser ? ['--open'] : []));
  await import(pathToFileURL(packagePath('dist', 'core', 'cli', 'main.js')).href);
}
