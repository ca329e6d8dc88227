import { packagePath } from '../../core/platform/locations.ts';
import { buildAll } from '../build.ts';
import { obtainElectron } from '../electron.ts';
import { succeeds } from '../tools.ts';

const NO_ELECTRON =
  'No installer was built, because Electron could not be downloaded from github.com. Go online, set ELECTRON_MIRROR ' +
  'to a mirror, or give the folder that holds its zip: npm run dist -- -c.electronDist=FOLDER';

/** Builds this platform's installers in release/. The words go to electron-builder. */
export async function run(words: string[]): Promise<void> {
  const isElectronGiven = words.some((word) => word.includes('.electronDist'));
  if (!isElectronGiven && !(await obtainElectron())) throw new Error(NO_ELECTRON);
  await buildAll();
  const builder = [packagePath('node_modules', 'electron-builder', 'cli.js'), '--publish', 'never', ...words];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: '1' };
  if (!(await succeeds(process.execPath, builder, { env }))) throw new Error('Packaging failed. See above.');
}
