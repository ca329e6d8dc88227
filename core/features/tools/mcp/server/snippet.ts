import { fileURLToPath } from 'node:url';
import { siblingModule } from '../../../../platform/locations.ts';
import type { PairKey } from '../../../profiles/index.ts';

const FROM_INSIDE_APP_IMAGE =
  "import(new URL('resources/app/dist/core/cli/main.js', require('node:url').pathToFileURL(process.execPath)))";

/** An AppImage is mounted at a new path on each start, so its file is run, and finds the CLI beside its own program. */
function launcher(isElectron: boolean): [command: string, ...args: string[]] {
  const appImage = isElectron && process.env.APPIMAGE;
  // Its start script would put --no-sandbox first, where Node refuses it, unless the flag is among the arguments.
  if (appImage) return [appImage, '-e', FROM_INSIDE_APP_IMAGE, '--', '--no-sandbox'];
  return [process.execPath, fileURLToPath(siblingModule(import.meta.url, '../../../../cli/main'))];
}

/** The settings with which another assistant starts `rapport mcp`. They rely on nothing in its PATH or environment. */
export function memoryServerConfig(folders: { data: string; models: string }, { personaKey, userId }: PairKey) {
  const isElectron = 'electron' in process.versions;
  const [command, ...first] = launcher(isElectron);
  const args = [...first, 'mcp', '--data', folders.data, '--persona', personaKey, '--user', userId];
  const env = { RAPPORT_MODELS: folders.models, ...(isElectron && { ELECTRON_RUN_AS_NODE: '1' }) };
  return { mcpServers: { rapport: { command, args, env } } };
}
