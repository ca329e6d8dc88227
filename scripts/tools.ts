import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { packagePath } from '../core/platform/locations.ts';

/** Each command's package. */
const TOOLS = {
  biome: '@biomejs/biome',
  'install-electron': 'electron',
  playwright: '@playwright/test',
  tsc: 'typescript',
  vite: 'vite',
  vitest: 'vitest',
};

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Whether a program ran and succeeded. If this process is told to stop, it stops the program first. */
export async function succeeds(program: string, words: string[], options: SpawnOptions = {}): Promise<boolean> {
  const child = spawn(program, words, { cwd: packagePath(), stdio: 'inherit', ...options });
  const passOn = (signal: NodeJS.Signals) => child.once('exit', () => process.exit(1)).kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  const [status] = await once(child, 'exit').catch(() => []);
  for (const signal of SIGNALS) process.off(signal, passOn);
  return status === 0;
}

/** Runs an installed tool under this Node, and through no shell, so that it works alike on every system. */
export function runTool(name: keyof typeof TOOLS, words: string[], options: SpawnOptions = {}): Promise<boolean> {
  const folder = packagePath('node_modules', TOOLS[name]);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const pathName = Object.keys(process.env).find((key) => key.toUpperCase() === 'PATH') ?? 'PATH';
  const path = [dirname(process.execPath), process.env[pathName]].join(delimiter);
  const env = { ...process.env, [pathName]: path, ...options.env };
  return succeeds(process.execPath, [join(folder, bin[name]), ...words], { ...options, env });
}
