import { createHash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { RapportError } from '../../../platform/errors.ts';

export const LOOPBACK_ADDRESS = '127.0.0.1';

/** Comparing digests takes the same time whatever the lengths are. */
export function isSameSecret(given: string | undefined, token: string): boolean {
  const digest = (text: string) => createHash('sha256').update(text).digest();
  return given !== undefined && timingSafeEqual(digest(given), digest(token));
}

/** Stops DNS rebinding by the Host header, and other sites' scripts and forms by the Origin header. */
export function checkAddresses({ req }: Context, port: number): void {
  const own = [LOOPBACK_ADDRESS, 'localhost'].map((name) => new URL(`http://${name}:${port}`));
  const address = own.find(({ host }) => host === req.header('host')?.toLowerCase());
  if (!address) {
    throw new RapportError('FORBIDDEN', `The Host header must be ${own.map(({ host }) => host).join(' or ')}.`);
  }
  if ((req.header('origin') ?? address.origin) !== address.origin) {
    throw new RapportError('FORBIDDEN', `Only pages from ${address.origin} may call this server.`);
  }
}

/** To a browser, a page on another port of this computer is the same site, and gets the cookie sent for it. */
function isFromAnotherPage({ req }: Context): boolean {
  return !['same-origin', 'none', undefined].includes(req.header('sec-fetch-site'));
}

/**
 * Keeps other users' programs and other sites out of a loopback server. The page's own files need no token; the API
 * takes it as a bearer header, or as the cookie that the launch link `/?token=…` sets.
 */
export function loopbackGuard(port: number, currentToken: () => string): MiddlewareHandler {
  // Cookies are shared by all of a host's ports, so the name keeps two servers apart.
  const cookieName = `rapport_${port}`;

  const giveCookie = (context: Context) =>
    setCookie(context, cookieName, currentToken(), { httpOnly: true, sameSite: 'Strict', path: '/api' });

  function signIn(context: Context, given: string): Response {
    if (!isSameSecret(given, currentToken())) {
      throw new RapportError('UNAUTHORIZED', 'This link is out of date. Open the one that Rapport printed last.');
    }
    giveCookie(context);
    return context.redirect('/');
  }

  return async (context, next) => {
    checkAddresses(context, port);
    const { path } = context.req;
    const linkToken = path === '/' ? context.req.query('token') : undefined;
    if (linkToken !== undefined) return signIn(context, linkToken);
    if (!/^\/api(\/|$)/.test(path)) return next();
    const token = currentToken();
    const bearer = context.req.header('authorization')?.match(/^Bearer +(.+)$/i)?.[1];
    const cookie = isFromAnotherPage(context) ? undefined : getCookie(context, cookieName);
    if (!isSameSecret(bearer ?? cookie, token)) {
      context.header('www-authenticate', 'Bearer');
      throw new RapportError(
        'UNAUTHORIZED',
        'The token is missing or wrong. Open the link that Rapport printed, or send Authorization: Bearer TOKEN with the token in Settings, under API.',
      );
    }
    await next();
    // Replacing the token hangs up on everyone else, so only the page that asked receives this.
    if (bearer === undefined && currentToken() !== token) giveCookie(context);
    return undefined;
  };
}

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  // Components position and colour themselves with style attributes.
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const HEADERS = {
  'content-security-policy': CONTENT_POLICY,
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), microphone=(), geolocation=()',
  'referrer-policy': 'no-referrer',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** Goes on every response, failures included. Whatever does not ask to be cached stays out of the browser's cache. */
export const securityHeaders: MiddlewareHandler = async (context, next) => {
  await next();
  const { headers } = context.res;
  for (const [name, value] of Object.entries(HEADERS)) headers.set(name, value);
  if (!headers.has('cache-control')) headers.set('cache-control', 'no-store');
};
