import type { SpawnOptions } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { packagePath } from '../core/platform/locations.ts';
import { runTool } from './tools.ts';
import { checkTranslations } from './translations.ts';

/** In each output folder, the fingerprint of the sources from which it was built. */
const STAMP = '.built-from';
/** `npm pack` and `npm start -- --json` keep stdout for their results. */
const ON_STDERR: SpawnOptions = { stdio: ['ignore', 2, 2] };

export interface Target {
  name: string;
  sources: string[];
  outputs: string[];
  make(): Promise<boolean>;
}

const inPackage = (...paths: string[]) => paths.map((path) => packagePath(path));
const compile = (project: string) => runTool('tsc', ['--project', project], ON_STDERR);
const CONFIGURATION = ['tsconfig.json', 'tsconfig.build.json', 'tsconfig.declarations.json', 'package-lock.json'];

export const CORE: Target = {
  name: 'the core and the desktop shell',
  sources: inPackage('core', 'main', ...CONFIGURATION),
  outputs: inPackage('dist/core', 'dist/main'),
  async make() {
    await checkTranslations((language) => packagePath('main', 'locales', `${language}.ts`));
    return (await compile('tsconfig.build.json')) && compile('tsconfig.declarations.json');
  },
};

const RENDERER: Target = {
  name: 'the page',
  sources: inPackage('renderer', 'core', 'package-lock.json'),
  outputs: inPackage('dist/renderer'),
  async make() {
    await checkTranslations((language) => packagePath('renderer', 'locales', language, 'index.ts'));
    return runTool('vite', ['build', '--config', 'renderer/vite.config.ts', '--logLevel', 'warn'], ON_STDERR);
  },
};

function filesIn(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== 'node_modules');
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** By contents, because switching branches and copying a checkout both scramble modification times. */
function fingerprint(sources: string[]): string {
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesIn)) hash.update(relative(packagePath(), file)).update(readFileSync(file));
  return hash.digest('hex');
}

export async function buildIfStale({ name, sources, outputs, make }: Target): Promise<void> {
  const wanted = fingerprint(sources);
  const stamps = outputs.map((folder) => join(folder, STAMP));
  if (stamps.every((stamp) => existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted)) return;
  console.error(`Building ${name}.`);
  for (const folder of outputs) rmSync(folder, { recursive: true, force: true });
  if (!(await make())) throw new Error(`Building ${name} failed. See above.`);
  for (const stamp of stamps) writeFileSync(stamp, wanted);
}

export async function buildAll(): Promise<void> {
  await buildIfStale(CORE);
  await buildIfStale(RENDERER);
}
