import { existsSync } from 'node:fs';
import { packagePath } from '../../core/platform/locations.ts';
import { buildAll } from '../build.ts';

/** Builds after an install, which is what makes installing from a git URL work. */
export async function run(): Promise<void> {
  if (existsSync(packagePath('node_modules', 'typescript'))) await buildAll();
  else console.error('Nothing is built, as the development dependencies are not installed.');
}
