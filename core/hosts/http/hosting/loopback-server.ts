import { newToken } from '../../../platform/http/route.ts';
import { loopbackGuard } from './guard.ts';
import { type LoopbackListener, listenOnLoopback } from './loopback-listener.ts';
import { createSite, type Site } from './site.ts';

export interface LoopbackServer extends Omit<LoopbackListener, 'hangUp'> {
  readonly token: string;
  /** Opening it signs a browser in. */
  readonly link: string;
  /** The old token, its cookies and the streams that it opened all stop working. */
  replaceToken(token: string): void;
}

/** Serves the app on 127.0.0.1 alone. Port 0 picks a free one. */
export async function serveOnLoopback(api: Site, wantedPort: number, firstToken = newToken()): Promise<LoopbackServer> {
  let token = firstToken;
  const guardFor = (port: number) => loopbackGuard(port, () => token);
  const { hangUp, ...listener } = await listenOnLoopback(wantedPort, (port) => createSite(api, guardFor(port)));
  return {
    ...listener,
    get token() {
      return token;
    },
    get link() {
      return `${listener.url}/?token=${token}`;
    },
    replaceToken(replacement) {
      token = replacement;
      hangUp();
    },
  };
}
