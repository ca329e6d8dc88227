import { protocol } from 'electron';
import type { Site } from '../core/hosts/http/hosting/site.ts';

const SCHEME = 'app';
const HOST = 'rapport';
export const APP_URL = `${SCHEME}://${HOST}/`;

/** Node gives such a URL no origin, so its parts are compared. */
export function isAppUrl(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');
  return url?.protocol === `${SCHEME}:` && url.host === HOST;
}

/** Must be called before `ready`. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges }]);
}

export function serveAppScheme(site: Site): void {
  protocol.handle(SCHEME, (request) => (isAppUrl(request.url) ? site(request) : new Response(null, { status: 404 })));
}
