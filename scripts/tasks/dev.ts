import { once } from 'node:events';
import { watch } from 'node:fs';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { createServer, type Plugin } from 'vite';
import { listenForStop } from '../../core/hosts/cli/stop-requests.ts';
import { respondWithFailure } from '../../core/hosts/http/failures.ts';
import { LOOPBACK_ADDRESS, loopbackGuard } from '../../core/hosts/http/hosting/guard.ts';
import { newToken } from '../../core/platform/http/route.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { RestartingCore } from '../restarting-core.ts';

/** An editor saves in several writes. */
const SETTLE_MS = 200;

/** Each new core has a new port and token, so the browser signs in here instead, under the same guard. */
function frontDoor(core: RestartingCore, port: number, token: string) {
  const app = new Hono().use(loopbackGuard(port, () => token)).onError(respondWithFailure);
  app.all('*', async ({ req: { raw } }) => {
    const target = await core.address;
    const { pathname, search } = new URL(raw.url);
    const headers = new Headers({ authorization: `Bearer ${target.token}` });
    for (const [name, value] of raw.headers) if (['accept', 'content-type'].includes(name)) headers.set(name, value);
    return fetch(target.url + pathname + search, { method: raw.method, headers, body: raw.body, duplex: 'half' });
  });
  return getRequestListener(app.fetch, { overrideGlobalObjects: false });
}

function apiPlugin(core: RestartingCore, token: string): Plugin {
  return {
    name: 'rapport-api',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        if (!/^\/(api\/|\?token=)/.test(request.url ?? '')) return next();
        void frontDoor(core, request.socket.localPort ?? 0, token)(request, response);
      });
    },
  };
}

/** Serves the page through Vite, which reloads it, and restarts the core whenever its source changes. */
export async function run(words: string[]): Promise<void> {
  // Unfinished code, migrations above all, stays away from the real data.
  process.env.RAPPORT_DATA ||= packagePath('.dev-data');
  const stopped = once(listenForStop(), 'abort');
  const token = newToken();
  const core = new RestartingCore(words);
  await core.address;
  try {
    const vite = await createServer({
      configFile: packagePath('renderer', 'vite.config.ts'),
      server: { host: LOOPBACK_ADDRESS, cors: false },
      plugins: [apiPlugin(core, token)],
    });
    await vite.listen();
    const restart = () => core.restart().then(() => console.log('The core restarted.'), console.error);
    let pending: NodeJS.Timeout | undefined;
    const watcher = watch(packagePath('core'), { recursive: true }, () => {
      clearTimeout(pending);
      pending = setTimeout(restart, SETTLE_MS).unref();
    });
    console.log(`Open ${vite.resolvedUrls?.local[0]}?token=${token}`);
    await stopped;
    watcher.close();
    await vite.close();
  } finally {
    await core.stop();
  }
}
