import { expect, test } from 'vitest';
import { servedApi } from '../../support/served-api.ts';

test('under rapport serve, the server shows its address and token and cannot be switched off or moved', async () => {
  const { call, server } = await servedApi();
  const { port, url, token } = server;
  const view = { enabled: true, switchable: false, port, url, token, failure: null };
  for (const change of [{ enabled: false }, { port: 0 }]) {
    expect(await call('PATCH', '/access', change)).toMatchObject({
      status: 400,
      body: { error: { message: expect.stringContaining('Ctrl-C') } },
    });
  }
  await call('POST', '/data/delete', { confirm: 'delete everything' });
  expect((await call('GET', '/access')).body).toEqual(view);
});

test('a new token ends the old one, its cookie, its link and its streams, but not the page that asked', async () => {
  const { ask, send, server, bearer, model } = await servedApi();
  const { link, port, token } = server;
  const cookie = `rapport_${port}=${token}`;
  model.enqueue({ text: 'Once upon a time', ending: 'stall' }, { text: 'Twice upon a time', ending: 'stall' });
  const streams = [
    await ask('GET', '/events'),
    await ask('POST', '/chat', { message: 'hi' }, { accept: 'text/event-stream' }),
  ];
  const waiting = [...streams.map((stream) => stream.text()), ask('POST', '/chat', { userId: 'ana', message: 'hi' })];
  const ended = Promise.allSettled(waiting);
  await expect.poll(() => model.requests.length, { timeout: 60_000 }).toBe(2);

  const { headers, body } = await send('/api/access/token', { cookie }, 'POST');
  expect((await ended).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'rejected']);
  for (const old of [bearer, { cookie }]) expect((await send('/api/status', old)).status).toBe(401);
  expect((await send(link.slice(server.url.length))).status).toBe(401);
  for (const renewed of [
    { cookie: headers['set-cookie'][0].split(';')[0] },
    { authorization: `Bearer ${JSON.parse(body).token}` },
  ]) {
    expect((await send('/api/status', renewed)).status).toBe(200);
  }
});
