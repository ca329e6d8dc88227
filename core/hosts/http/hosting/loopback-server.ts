import { AsyncLocalStorage } from 'node:async_hooks';
import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { newToken } from '../../../platform/http/route.ts';
import { LOOPBACK_ADDRESS, loopbackGuard } from './guard.ts';
import { createSite, type Site } from './site.ts';

export interface LoopbackListener {
  /** The bare origin. */
  url: string;
  port: number;
  /** Ends every connection, event streams included. If a request asks for this, it alone still gets its answer. */
  hangUp(): void;
  /** Hangs up and frees the port. */
  close(): Promise<void>;
}

async function listen(server: Server, port: number): Promise<number> {
  try {
    await once(server.listen(port, LOOPBACK_ADDRESS), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const code = systemCodeOf(error);
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    const state = code === 'EADDRINUSE' ? 'in use by another program' : 'reserved by the system';
    throw new RapportError('PORT_IN_USE', `Port ${port} is ${state}. Choose another, or 0 for any free one.`, {
      retryable: true,
      cause: error,
    });
  }
}

/** Answers what never became a `Request`, such as one whose Host header is no host. */
function refuseUnreadable(): Response {
  const error = new RapportError('INVALID_ARGUMENT', 'The request could not be read. Check its URL and Host header.');
  return Response.json({ error }, { status: 400 });
}

/** The adapter's imitation of a `Request` cannot be copied, as the body limit must for a body of unknown length. */
function standardRequest({ url, method, headers, body, signal }: Request): Request {
  return new Request(url, { method, headers, body, signal, duplex: 'half' });
}

/** Listens on 127.0.0.1 alone. Port 0 picks a free one, so the handler is made once the port is known. */
export async function listenOnLoopback(
  wantedPort: number,
  handlerFor: (port: number) => Site,
): Promise<LoopbackListener> {
  const server = createServer();
  const port = await listen(server, wantedPort);
  const handler = handlerFor(port);
  const options = { overrideGlobalObjects: false, errorHandler: refuseUnreadable };
  const answer = getRequestListener((request) => handler(standardRequest(request)), options);
  const answering = new AsyncLocalStorage<ServerResponse>();
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  server.on('request', (incoming, outgoing) => answering.run(outgoing, answer, incoming, outgoing));

  function hangUp(): void {
    const current = answering.getStore();
    const spared = current && !current.headersSent ? current.setHeader('connection', 'close').socket : undefined;
    for (const socket of sockets) if (socket !== spared) socket.destroy();
  }

  return {
    url: `http://${LOOPBACK_ADDRESS}:${port}`,
    port,
    hangUp,
    async close() {
      server.close();
      hangUp();
      await Promise.all([...sockets].filter(({ destroyed }) => destroyed).map((socket) => once(socket, 'close')));
    },
  };
}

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
