import { RapportError } from '../../../platform/errors.ts';
import { newToken } from '../../../platform/http/route.ts';
import type { CoreHolder } from '../../core-holder.ts';
import { followingApi } from '../recovery.ts';
import { USUAL_PORT } from './access.ts';
import { type LoopbackServer, serveOnLoopback } from './loopback-server.ts';

const STARTED_BY_COMMAND =
  'The app itself runs on this server. Stop it with Ctrl-C in the terminal where you started Rapport, or start it with another --port.';

/** The server of `rapport serve`. It is on for as long as the command runs, and its token is never stored. */
export async function serveHolder(holder: CoreHolder, chosenPort?: number): Promise<LoopbackServer> {
  const api = followingApi(holder, {
    async view() {
      const { port, url, token } = server;
      return { enabled: true, switchable: false, port, url, token, failure: null };
    },
    async change({ enabled = true, port = server.port }) {
      if (!enabled || port !== server.port) throw new RapportError('INVALID_ARGUMENT', STARTED_BY_COMMAND);
    },
    replaceToken: async () => server.replaceToken(newToken()),
  });
  const server: LoopbackServer = await serveOnLoopback(api, chosenPort ?? USUAL_PORT).catch((error) => {
    if (chosenPort !== undefined) throw error;
    return serveOnLoopback(api, 0);
  });
  return server;
}
