import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { packagePath } from '../../core/platform/locations.ts';
import type { Provider } from './model-server.ts';

/** The built `rapport serve` on a data folder, once it listens. */
export async function startBuiltServer(folder: string, { baseUrl }: Provider) {
  const words = ['serve', '--json', '--port', '0', '--data', folder, '--provider', 'openai', '--base-url', baseUrl];
  const server = spawn(process.execPath, [packagePath('dist/core/cli/main.js'), ...words], {
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  const { value: line } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
  const { url, token } = JSON.parse(line ?? '{}');
  if (!url) throw new Error(`rapport serve did not start: ${line}`);
  return {
    url,
    token,
    pid: server.pid,
    async [Symbol.asyncDispose]() {
      server.kill();
      await closed;
    },
  };
}
