import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { npm, readJson } from '../bin/current-node.js';

/** npm writes this record last, so an interrupted install has none. */
const RECORD = join('node_modules', '.package-lock.json');

/** `missing`, `stale` or `current`, by what the lock file asks for. Optional packages are other platforms' binaries. */
export function installState(root) {
  if (!existsSync(join(root, RECORD))) return 'missing';
  const installed = readJson(root, RECORD).packages;
  const isThere = ([path, { version, optional }]) =>
    path === '' || optional || (installed[path]?.version === version && existsSync(join(root, path)));
  return Object.entries(readJson(root, 'package-lock.json').packages).every(isThere) ? 'current' : 'stale';
}

export function ensureInstalled(root) {
  const state = installState(root);
  if (state === 'current') return;
  console.error(
    'Installing dependencies. The first time, this takes a few minutes, and npm may print nothing meanwhile.',
  );
  // `ci` empties node_modules, which by now may hold the Node that runs this.
  const words = state === 'missing' ? ['ci'] : ['install', '--no-save'];
  if (!npm([...words, '--include=dev'], root)) throw new Error('The dependencies could not be installed. See above.');
}
