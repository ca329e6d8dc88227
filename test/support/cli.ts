import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { bundleOf } from '../../scripts/test-bundles.ts';
import { DATA_PARENT } from './data-parent.ts';
import { startScriptedOpenAi } from './scripted-openai.ts';
import { temporaryFolder } from './test-core.ts';

interface CliOptions {
  env?: Record<string, string>;
  /** The program and its first words. By default, the CLI's bundle. */
  command?: string[];
}

export const CLI = [process.execPath, bundleOf('core/cli/main.ts')];

const jsonLines = (text: string) =>
  text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

/** Starts the CLI with stdin open. It never sees the real data folder, and is killed when the test ends. */
export function startCli(words: string[], { env, command = CLI }: CliOptions = {}) {
  const [program, ...leading] = command;
  const isolated = { RAPPORT_DATA: temporaryFolder(DATA_PARENT), RAPPORT_API_KEY: '', FORCE_COLOR: undefined };
  const child = spawn(program, [...leading, ...words], { env: { ...process.env, ...isolated, ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  // A command that refuses its flags exits without reading.
  child.stdin.on('error', () => undefined);
  const ended = once(child, 'close').then(([status, signal]) => ({
    status,
    signal,
    ...output,
    json: () => jsonLines(output.stdout),
  }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  /** Waits until stdout holds `text`. */
  const printed = (text: string) =>
    vi.waitFor(
      () => {
        if (!output.stdout.includes(text)) throw new Error(`No ${JSON.stringify(text)} in ${JSON.stringify(output)}`);
      },
      { timeout: 90_000 },
    );
  const firstJson = () => printed('\n').then(() => jsonLines(output.stdout)[0]);
  return { child, output, ended, printed, firstJson };
}

export function runCli(words: string[], input: string | Uint8Array = '', options?: CliOptions) {
  const { child, ended } = startCli(words, options);
  child.stdin.end(input);
  return ended;
}

/** A scripted model and a new data folder, with the flags that choose them. */
export async function cliSurroundings(script?) {
  const server = await startScriptedOpenAi(script);
  onTestFinished(server.close);
  const folder = temporaryFolder(DATA_PARENT);
  return { server, folder, flags: ['--data', folder, '--base-url', server.baseUrl] };
}
