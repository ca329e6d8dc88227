import { fileURLToPath } from 'node:url';
import { siblingModule } from '../../base/locations.ts';
import type { PairKey } from '../../store/pairs.ts';

/** The settings with which another assistant starts `rapport mcp`. They rely on nothing in its PATH or environment. */
export function memoryServerConfig(folders: { data: string; models: string }, { personaKey, userId }: PairKey) {
  const cli = fileURLToPath(siblingModule(import.meta.url, '../../cli/main'));
  const args = [cli, 'mcp', '--data', folders.data, '--persona', personaKey, '--user', userId];
  const env = { RAPPORT_MODELS: folders.models, ...('electron' in process.versions && { ELECTRON_RUN_AS_NODE: '1' }) };
  return { mcpServers: { rapport: { command: process.execPath, args, env } } };
}
