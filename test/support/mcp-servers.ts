import { join } from 'node:path';
import { packagePath } from '../../core/platform/locations.ts';

const official = (name: string) => packagePath('node_modules/@modelcontextprotocol', name, 'dist/index.js');

/** Entries of `mcpServers` for the real reference servers, which need no network when started like this. */
export const EVERYTHING_SERVER = { command: process.execPath, args: [official('server-everything'), 'stdio'] };

export function memoryServerIn(folder: string) {
  const env = { MEMORY_FILE_PATH: join(folder, 'graph.jsonl') };
  return { command: process.execPath, args: [official('server-memory')], env };
}
