import { RapportError } from '../../../../platform/errors.ts';

const MAX_RESPONSE_MB = 1;
const MAX_REDIRECTS = 3;
/** A shorter token cannot be told from ordinary words. */
const HIDDEN_FROM_CHARACTERS = 8;

export interface PeerAddress {
  url: string;
  /** Empty for none. */
  token: string;
}

export const peerFailed = (message: string) => new RapportError('PEER_FAILED', message);

/** An agent may quote the token back, in an error or anywhere else. */
export const withoutToken = (text: string, { token }: PeerAddress): string =>
  token.length >= HIDDEN_FROM_CHARACTERS ? text.replaceAll(token, '[token]') : text;

export function leadsElsewhere(address: PeerAddress, target: URL): RapportError {
  const advice = 'Rapport sends nothing to an address that you did not give. If you trust that one, add it instead.';
  const elsewhere = withoutToken(`${target.protocol}//${target.host}`, address);
  return peerFailed(`${new URL(address.url).origin} leads on to ${elsewhere}. ${advice}`);
}

/** Reading stops at the limit, which counts the bytes after decompression. */
async function readCapped({ body }: Response, host: string): Promise<Buffer<ArrayBuffer>> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_RESPONSE_MB * 2 ** 20) {
      throw peerFailed(`${host} sent more than ${MAX_RESPONSE_MB} MB, which is too much to read. Ask it for less.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A `fetch` that reaches the origin which the user gave and no other, whatever a card or a redirect says. */
export function peerFetch(address: PeerAddress, signal: AbortSignal): typeof fetch {
  const { origin, host } = new URL(address.url);

  async function send(target: URL, init: RequestInit, redirectsLeft: number): Promise<Response> {
    if (target.origin !== origin) throw leadsElsewhere(address, target);
    const headers = new Headers(init.headers);
    if (address.token) headers.set('authorization', `Bearer ${address.token}`);
    const response = await fetch(target, { ...init, headers, signal, redirect: 'manual' });
    const { status } = response;
    const body = await readCapped(response, host);
    if (status === 401 || status === 403) {
      const refusal = address.token ? 'refused the token' : 'needs a token';
      throw peerFailed(`${host} ${refusal} (${status}). Get one from its owner, and enter it under Other agents.`);
    }
    const location = status >= 300 && status < 400 && response.headers.get('location');
    if (!location) return new Response(body.length > 0 ? body : null, response);
    if (redirectsLeft === 0) throw peerFailed(`${host} redirects without end. Check its address.`);
    return send(new URL(location, target), init, redirectsLeft - 1);
  }

  return (input, init = {}) => send(new URL(input instanceof Request ? input.url : input), init, MAX_REDIRECTS);
}
