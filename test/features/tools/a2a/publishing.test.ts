import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { hostAgentNetwork } from '../../../../core/hosts/http/hosting/background-work.ts';
import { serveOnLoopback } from '../../../../core/hosts/http/hosting/loopback-server.ts';
import { testCore } from '../../../support/test-core.ts';
import { CHILL, filesHolding, officialClient, publishingCore, REALIST } from './network.ts';
import { startHttp } from './sdk-agent.ts';

const CARD = '/.well-known/agent-card.json';
const GET_TASK = { jsonrpc: '2.0', id: 1, method: 'GetTask', params: { id: 'none' } };

/** Unlike `fetch`, it sends the Host header as given, and the body in chunks. */
async function send(url: string, headers = {}, body?: unknown) {
  const outgoing = request(url, { method: body === undefined ? 'GET' : 'POST', headers, agent: false });
  if (body !== undefined) outgoing.write(typeof body === 'string' ? body : JSON.stringify(body));
  const [incoming] = await once(outgoing.end(), 'response');
  return { status: incoming.statusCode, body: JSON.parse(await text(incoming)) };
}
const headersOf = (token: string) => ({ authorization: `Bearer ${token}`, 'a2a-version': '1.0' });

test('publishing is off at first, keeps the port it picked, and ends with the switch or the core', async () => {
  const { core, call, reopen } = await testCore();
  hostAgentNetwork(core);
  const configure = async (changes) => (await call('PATCH', '/aira/publishing', changes)).body;
  expect(await configure({ personaKeys: [REALIST] })).toMatchObject({ enabled: false, port: 0, agents: [] });
  const { port, agents } = await configure({ enabled: true });
  const card = `http://127.0.0.1:${port}${CARD}`;
  expect((await send(card)).body.name).toBe('The Realist');
  await configure({ enabled: false });
  await expect(send(card)).rejects.toHaveProperty('code', 'ECONNREFUSED');
  await configure({ enabled: true });
  await core.close();
  await expect(send(card)).rejects.toHaveProperty('code', 'ECONNREFUSED');

  const reopened = reopen();
  hostAgentNetwork(reopened);
  expect((await reopened.tools.peers.publishing.view()).agents).toEqual(agents);
  expect((await send(card)).status).toBe(200);
});

test('a port that is taken is reported, and tried again on request', async () => {
  const { call } = await publishingCore();
  const other = await startHttp((_request, response) => response.end());
  const port = Number(new URL(other.url).port);
  const taken = await call('PATCH', '/aira/publishing', { port });
  await other.close();
  expect(taken.body).toMatchObject({
    enabled: true,
    agents: [],
    problem: expect.stringContaining(`${port} is in use`),
  });
  expect((await call('PATCH', '/aira/publishing', {})).body).toMatchObject({ port, problem: null, agents: [{}, {}] });
  for (const bad of [{ port: 70_000 }, { personaKeys: ['NOBODY'] }, { host: 'anywhere' }]) {
    expect((await call('PATCH', '/aira/publishing', bad)).body.error.message).toMatch(/port|NOBODY|host/);
  }
});

test('the official client finds each card, which holds a name and a tagline and no more of the persona', async () => {
  const { core, call, urls, port } = await publishingCore();
  const { persona } = core.personas.get(REALIST);
  const odd = core.personas.save({ ...persona, key: 'née/100% ?', name: 'Née' }).persona.key;
  const { agents } = (await call('PATCH', '/aira/publishing', { personaKeys: [CHILL, REALIST, odd] })).body;
  const cardAt = async (url) => (await officialClient(url, 'none')).getAgentCard();
  const places = [urls[0], urls[1], `${urls[1]}/`, agents[2].url, `http://127.0.0.1:${port}`];
  const cards = await Promise.all(places.map(cardAt));
  expect(cards.map(({ name }) => name)).toEqual([
    'The Chill Gen Z',
    'The Realist',
    'The Realist',
    'Née',
    'The Chill Gen Z',
  ]);
  expect(cards[1]).toMatchObject({
    description: `An AI companion. ${persona.tagline}`,
    supportedInterfaces: [{ url: urls[1], protocolVersion: '1.0' }],
    securitySchemes: { invitation: { scheme: { value: { scheme: 'Bearer' } } } },
    securityRequirements: [{ schemes: { invitation: {} } }],
    skills: [{ id: 'conversation' }, { id: 'memory' }],
  });
  for (const words of [persona.coreDrive, persona.coreOpinion, persona.greeting, persona.backstory[0].memoryText]) {
    expect(JSON.stringify(cards[1])).not.toContain(words.slice(0, 25));
  }
  await call('PATCH', '/aira/publishing', { personaKeys: [CHILL] });
  await expect(cardAt(urls[1])).rejects.toThrow('404');
});

test('only an invitation opens A2A, and it opens nothing else', async () => {
  const { api, call, urls, port, invite, folder } = await publishingCore();
  const app = await serveOnLoopback(api.fetch, 0);
  onTestFinished(app.close);
  const { id, token } = await invite();
  const statusWith = async (headers, url = urls[0]) => (await send(url, headers, GET_TASK)).status;
  expect(await statusWith(headersOf(token))).toBe(200);
  expect(await statusWith(headersOf(token), `${urls[0]}/`)).toBe(200);
  for (const headers of [{}, headersOf(token.slice(1)), headersOf(app.token)])
    expect(await statusWith(headers)).toBe(401);
  for (const foreign of [{ origin: 'https://example.com' }, { origin: app.url }, { host: `example.com:${port}` }]) {
    expect(await statusWith({ ...headersOf(token), ...foreign })).toBe(403);
    expect((await send(urls[0] + CARD, foreign)).status).toBe(403);
  }
  expect(await statusWith(headersOf(token), urls[0].replace(CHILL, 'THE_HYPE_MAN'))).toBe(404);
  expect((await send(`${app.url}/api/status`, headersOf(token))).status).toBe(401);
  expect((await send(`http://127.0.0.1:${port}/api/status`, headersOf(token))).status).toBe(404);

  expect(filesHolding(folder, token)).toEqual([]);
  expect((await call('GET', '/aira/invitations')).body.invitations).toEqual([
    { id, name: 'Scout', revoked: false, lastVisitAt: null },
  ]);
  const renewed = (await call('POST', `/aira/invitations/${id}/token`)).body.token;
  expect([await statusWith(headersOf(token)), await statusWith(headersOf(renewed))]).toEqual([401, 200]);
  await call('DELETE', `/aira/invitations/${id}/token`);
  expect(await statusWith(headersOf(renewed))).toBe(401);
  expect((await call('POST', '/aira/invitations/default_user/token')).status).toBe(404);
});

test('what is malformed, oversized or not text gets a protocol error that names the cause', async () => {
  const { core, urls, invite, server } = await publishingCore();
  const { token } = await invite();
  const good = { messageId: 'one', role: 'ROLE_USER', parts: [{ text: 'hello' }] };
  const sending = (fields, method = 'SendMessage') => ({
    ...GET_TASK,
    method,
    params: { message: { ...good, ...fields } },
  });
  const cases = [
    ['{"jsonrpc":', 400, -32700, 'not JSON'],
    [[GET_TASK], 400, -32600, 'must be of type object'],
    [{ id: 1, method: 'GetTask' }, 400, -32600, 'jsonrpc'],
    [sending({ parts: [{ text: 'a'.repeat(2 ** 20) }] }), 413, -32600, '1 MB'],
    [sending({ parts: [{ text: 'a'.repeat(32_001) }] }), 200, -32602, '32,001 characters'],
    [sending({ parts: [{ text: ' ' }] }, 'SendStreamingMessage'), 200, -32602, 'empty'],
    [sending({ parts: [] }), 200, -32602, 'message.parts'],
    [sending({ parts: [null] }), 200, -32602, 'message.parts.0'],
    [sending({ parts: [{ text: { a: 1 } }] }), 200, -32602, 'message.parts.0.text'],
    [sending({ parts: [{ text: 'see' }, { raw: 'AAAA' }] }), 200, -32005, 'only text'],
    [sending({ parts: [{ data: { a: 1 } }] }), 200, -32005, 'only text'],
    [sending({ role: 'ROLE_AGENT' }), 200, -32602, 'ROLE_USER'],
    [sending({ messageId: '' }), 200, -32602, 'messageId'],
    [sending({ contextId: 'c'.repeat(201) }), 200, -32602, 'contextId'],
    [{ ...GET_TASK, method: 'SendMessage', params: {} }, 200, -32602, 'message is required'],
    [{ ...GET_TASK, method: 'Dance' }, 200, -32601, 'method'],
    [{ ...GET_TASK, method: 'CreateTaskPushNotificationConfig' }, 200, -32003, 'not supported'],
  ];
  for (const [body, status, code, cause] of cases) {
    const error = { code, message: expect.stringContaining(cause) };
    expect(await send(urls[0], headersOf(token), body)).toMatchObject({ status, body: { jsonrpc: '2.0', error } });
  }
  const unversioned = await send(urls[0], { authorization: `Bearer ${token}` }, sending({}));
  expect(unversioned.body.error).toMatchObject({ code: -32009, message: expect.stringContaining('1.0') });
  expect([server.requests, core.tools.peers.invitations.list()[0].lastVisitAt]).toEqual([[], null]);
});
