import { existsSync, readFileSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { z } from 'zod';

const platformFolders = () => envPaths('rapport', { suffix: '' });

export function dataFolder(chosen?: string): string {
  return resolve(chosen || process.env.RAPPORT_DATA || platformFolders().data);
}

/** Downloaded models are shared between data folders. */
export function modelsFolder(chosen?: string): string {
  return resolve(chosen || process.env.RAPPORT_MODELS || join(platformFolders().cache, 'models'));
}

/** A path inside the installed package, whether this code runs from source or from `dist/`. */
export function packagePath(...segments: string[]): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return join(folder, ...segments);
}

/** A worker's entry file beside `moduleUrl`: TypeScript when run from source, JavaScript once built. */
export function siblingModule(moduleUrl: string, name: string): URL {
  return new URL(`./${name}${extname(fileURLToPath(moduleUrl))}`, moduleUrl);
}

export function packageVersion(): string {
  return z.object({ version: z.string() }).parse(JSON.parse(readFileSync(packagePath('package.json'), 'utf8'))).version;
}
