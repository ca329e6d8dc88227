import { expect, onTestFinished, test } from 'vitest';
import { listenOnLoopback } from '../../core/hosts/http/hosting/loopback-server.ts';
import { filesHolding } from '../support/memory.ts';
import { senderTo } from '../support/served-api.ts';
import { launch } from './launch.ts';

async function desktop(settings = {}) {
  const app = await launch(settings);
  const json = async (method, path, body?) => (await app.call(method, path, body)).json();
  return { ...app, json, access: () => json('GET', '/access') };
}

/** Calls the port, and gives the status, or the system's code if nothing listens there. */
const statusAt = ({ port, token }, path = '/status', method = 'GET', body?) =>
  senderTo(port)(
    `/api${path}`,
    { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    method,
    JSON.stringify(body),
  ).then(
    ({ status }) => status,
    ({ code }) => code,
  );

async function occupy(port) {
  const listener = await listenOnLoopback(port, () => () => new Response(null, { status: 418 }));
  onTestFinished(listener.close);
  return listener;
}

test('the server is off until switched on, closes with the app, and comes back with its port and token', async () => {
  const { access, json, quit, folder } = await desktop();
  expect(await access()).toEqual({
    enabled: false,
    switchable: true,
    port: 7277,
    url: null,
    token: null,
    failure: null,
  });
  const on = await json('PATCH', '/access', { enabled: true, port: 0 });
  expect(on).toMatchObject({ enabled: true, url: `http://127.0.0.1:${on.port}` });
  expect([await statusAt(on), await statusAt({ ...on, token: 'wrong' })]).toEqual([200, 401]);
  await json('POST', '/backups');
  await quit();
  expect(await statusAt(on)).toBe('ECONNREFUSED');
  expect(filesHolding(folder, on.token)).toEqual([]);

  const second = await desktop({ folder });
  expect([await second.access(), await statusAt(on)]).toEqual([on, 200]);
  const renewed = await second.json('POST', '/access/token');
  expect([await statusAt(on), await statusAt(renewed)]).toEqual([401, 200]);
  expect(await statusAt(renewed, '/access', 'PATCH', { enabled: false })).toBe(200);
  expect(await statusAt(renewed)).toBe('ECONNREFUSED');
  await second.quit();
  expect(await (await desktop({ folder })).access()).toEqual({ ...renewed, enabled: false, url: null });
});

test('a port in use is named and changes nothing, and one that is taken at the start can be tried again', async () => {
  const { access, json, call, quit, folder } = await desktop();
  const first = await json('PATCH', '/access', { enabled: true, port: 0 });
  const { port } = await occupy(0);
  const refusal = await call('PATCH', '/access', { port });
  expect([refusal.status, (await refusal.json()).error.message]).toEqual([
    409,
    expect.stringContaining(`Port ${port} is in use`),
  ]);
  expect([await access(), await statusAt(first)]).toEqual([first, 200]);
  const moved = await json('PATCH', '/access', { port: 0 });
  expect([await statusAt(first), await statusAt(moved)]).toEqual(['ECONNREFUSED', 200]);
  await quit();

  const occupier = await occupy(moved.port);
  const second = await desktop({ folder });
  expect(await second.access()).toMatchObject({ enabled: true, url: null, failure: { code: 'PORT_IN_USE' } });
  await occupier.close();
  expect(await second.json('PATCH', '/access', { enabled: true })).toEqual(moved);
});

test('a restore neither opens nor closes the port, and deleting everything closes it and forgets the token', async () => {
  const { access, json } = await desktop();
  const whileOff = await json('POST', '/backups');
  const on = await json('PATCH', '/access', { enabled: true, port: 0 });
  const whileOn = await json('POST', '/backups');
  expect(await statusAt(on, `/backups/${whileOff.id}/restore`, 'POST')).toBe(200);
  expect([await access(), await statusAt(on)]).toEqual([on, 200]);
  await json('PATCH', '/access', { enabled: false });
  await json('POST', `/backups/${whileOn.id}/restore`);
  expect(await access()).toMatchObject({ enabled: false, url: null });

  await json('PATCH', '/access', { enabled: true });
  expect(await statusAt(on, '/data/delete', 'POST', { confirm: 'delete everything' })).toBe(200);
  expect(await access()).toMatchObject({ enabled: false, url: null, token: null });
  expect(await statusAt(on)).toBe('ECONNREFUSED');
});

test('the window can read the description while the port is closed', async () => {
  const { json } = await desktop();
  expect(await json('GET', '/openapi.json')).toMatchObject({
    openapi: '3.1.0',
    servers: [{ url: 'http://127.0.0.1:7277' }],
  });
});
