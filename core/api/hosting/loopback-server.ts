import { loopbackGuard, newToken } from './guard.ts';
import { type LoopbackListener, listenOnLoopback } from './loopback-listener.ts';
import { createSite, type Site } from './site.ts';

export interface LoopbackServer extends LoopbackListener {
  token: string;
  /** Opening it signs a browser in. */
  link: string;
}

/** Serves the app on 127.0.0.1 alone. Port 0 picks a free one. */
export async function serveOnLoopback(api: Site, wantedPort: number): Promise<LoopbackServer> {
  const token = newToken();
  const listener = await listenOnLoopback(wantedPort, (port) => createSite(api, loopbackGuard(port, token)));
  return { ...listener, token, link: `${listener.url}/?token=${token}` };
}
