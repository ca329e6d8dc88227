import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveOnLoopback } from '../../../core/hosts/http/hosting/loopback-server.ts';
import { DEFAULT_SPEECH } from '../../support/scripted-openai.ts';
import { senderTo } from '../../support/served-api.ts';
import { temporaryFolder, testCore } from '../../support/test-core.ts';

async function serving() {
  const parent = temporaryFolder();
  mkdirSync(join(parent, 'page/assets'), { recursive: true });
  writeFileSync(join(parent, 'page/index.html'), '<p>the page</p>');
  writeFileSync(join(parent, 'page/assets/app.js'), 'start()');
  writeFileSync(join(parent, 'page-secret.txt'), 'outside');
  vi.stubEnv('RAPPORT_RENDERER', join(parent, 'page'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { core, api } = await testCore();
  const server = await serveOnLoopback(api.fetch, 0);
  onTestFinished(server.close);
  const { port } = new URL(server.url);
  const send = senderTo(server.port);
  return { core, server, port, send, bearer: { authorization: `Bearer ${server.token}` } };
}

test('no spelling of a path reaches the API without the token', async () => {
  const { send, server } = await serving();
  const paths = ['/%61pi/status', '//api/status', '/x/../api/status', '/api%2Fstatus', '/API/status', '/api'];
  for (const path of [...paths, `/api/status?token=${server.token}`, `${server.url}/api/status`]) {
    expect([401, 404], path).toContain((await send(path)).status);
  }
});

test('the launch link sets a cookie that only this page can use', async () => {
  const { send, port, server } = await serving();
  const refused = await send('/?token=old');
  expect([refused.status, refused.headers['set-cookie']]).toEqual([401, undefined]);
  const { status, headers } = await send(server.link.slice(server.url.length));
  expect([status, headers.location]).toEqual([302, '/']);
  const [cookie, ...attributes] = headers['set-cookie'][0].split('; ');
  expect(cookie).toBe(`rapport_${port}=${server.token}`);
  expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Strict']));
  expect((await send('/api/status', { cookie, origin: server.url, 'sec-fetch-site': 'same-origin' })).status).toBe(200);
  expect((await send('/api/status', { cookie, host: `localhost:${port}` })).status).toBe(200);
  expect((await send('/api/status', { cookie, 'sec-fetch-site': 'same-site' })).status).toBe(401);
});

test('the page needs no token, and nothing outside its folder is served', async () => {
  const { send } = await serving();
  expect(await send('/')).toMatchObject({ status: 200, body: '<p>the page</p>' });
  expect((await send('/assets/app.js')).headers['content-type']).toContain('text/javascript');
  expect((await send('/', { host: 'example.com' })).status).toBe(403);
  const outside = ['/../page-secret.txt', '/%2e%2e/page-secret.txt', '/..%2fpage-secret.txt', '/..%5cpage-secret.txt'];
  for (const path of [...outside, '/assets', '/index.html%00', '/%']) {
    expect(JSON.parse((await send(path)).body).error.code, path).toMatch(/NOT_FOUND|INVALID_ARGUMENT/);
  }
});

test('pages, answers and refusals all carry the security headers', async () => {
  const { send, bearer } = await serving();
  for (const { headers } of [await send('/'), await send('/api/status', bearer), await send('/api/status')]) {
    expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
    expect(headers['content-security-policy']).not.toMatch(/eval|https?:|\*/);
    expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
    expect(headers['cache-control']).toMatch(/^no-/);
  }
});

test('a body of unknown length is read, and a Host that is no host gets the usual JSON', async () => {
  const { send, bearer } = await serving();
  const json = { ...bearer, 'content-type': 'application/json' };
  expect(JSON.parse((await send('/api/chat', json, 'POST', '{"message":"hi"}')).body).response).toBe(DEFAULT_SPEECH);
  expect(JSON.parse((await send('/', { host: 'a b' })).body).error.code).toBe('INVALID_ARGUMENT');
});

test('a reader who leaves ends its subscription to events', async () => {
  const { core, server, bearer } = await serving();
  const unsubscribe = vi.fn();
  vi.spyOn(core.events, 'subscribe').mockReturnValue(unsubscribe);
  const { body } = await fetch(`${server.url}/api/events`, { headers: bearer });
  expect(unsubscribe).not.toHaveBeenCalled();
  await body.cancel();
  await expect.poll(() => unsubscribe.mock.calls.length, { timeout: 30_000 }).toBe(1);
});
