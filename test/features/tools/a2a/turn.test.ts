import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { packagePath } from '../../../../core/platform/locations.ts';
import type { ChatEvent } from '../../../../core/turn/routes.ts';
import { readEvents } from '../../../../renderer/client/read-events.ts';
import { cliSurroundings, runCli, startCli } from '../../../support/cli.ts';
import { DEFAULT_SPEECH } from '../../../support/scripted-openai.ts';
import { CHILL, consultingCore, filesHolding, REALIST } from './network.ts';
import { AGENT_TOKEN } from './sdk-agent.ts';

const asking = (name: string, question: string) => ({ tools: [{ name, input: { question } }] });

test('a companion consults a peer only with consent, which can stand for one pair and be withdrawn', async () => {
  const logged = [];
  const { core, pair, server, agent, add, call, listed } = await consultingCore({ log: (line) => logged.push(line) });
  const { body: peer } = await add();
  async function consult(answer, key = {}) {
    server.enqueue(asking('ask_almanac', 'When is high tide?'), 'There you go.');
    const approve = vi.fn(async () => answer);
    const { trace } = await core.turns.send({ ...pair, ...key, text: 'Can I swim? I have a bad knee' }, { approve });
    return { asked: approve.mock.calls.map(([request]) => request), call: trace.tools[0] };
  }

  const refused = await consult('refuse');
  expect(refused.asked).toMatchObject([{ input: { question: 'When is high tide?' } }]);
  expect([refused.call.status, agent.heard]).toEqual(['refused', []]);
  const once = await consult('once');
  expect(once.call).toMatchObject({ status: 'done', title: 'Ask Almanac', result: 'You asked: When is high tide?' });
  expect(agent.heard).toMatchObject([{ text: 'When is high tide?' }]);
  expect(JSON.stringify(server.requests.at(-1).body)).toContain('You asked: When is high tide?');

  expect((await consult('always')).asked).toHaveLength(1);
  expect(await consult('refuse')).toMatchObject({ asked: [], call: { status: 'done' } });
  expect((await consult('refuse', { userId: 'ilvy' })).call.status).toBe('refused');
  expect((await listed())[0].alwaysAllowed).toEqual([{ personaKey: CHILL, userId: pair.userId }]);
  await call('DELETE', `/aira/peers/${peer.id}/consent`);
  expect((await consult('refuse')).call.status).toBe('refused');

  await agent.close();
  expect((await consult('once')).call).toMatchObject({ status: 'failed', result: expect.stringContaining('reached') });
  expect(JSON.stringify([logged, server.requests])).not.toContain(AGENT_TOKEN);
});

async function serving() {
  const { server, folder, flags } = await cliSurroundings();
  const cli = startCli(['serve', '--port', '0', '--json', ...flags]);
  const { url, token } = await cli.firstJson();
  const request = (method, path, body?, accept = 'application/json') => {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json', accept };
    return fetch(`${url}/api${path}`, { method, headers, body: JSON.stringify(body) });
  };
  const call = async (method, path, body?) => (await request(method, path, body)).json();
  return { ...cli, server, folder, request, call };
}

test('two Rapport processes talk over A2A, each keeping its own user to itself, and the manual’s example runs', async () => {
  const [ours, theirs] = await Promise.all([serving(), serving()]);
  await theirs.call('POST', '/memories', { personaKey: REALIST, text: 'The user’s bakery is secretly losing money' });
  const { agents } = await theirs.call('PATCH', '/aira/publishing', { enabled: true, personaKeys: [REALIST] });
  const { id: userId, token } = await theirs.call('POST', '/aira/invitations', { name: 'Next door' });
  expect(await ours.call('POST', '/aira/peers', { url: agents[0].url, token })).toHaveProperty('name', 'The Realist');
  await theirs.call('POST', '/aira/peers', { url: agents[0].url, token });

  ours.server.enqueue(asking('ask_the_realist', 'Does a bakery make money?'), 'They say: count first.');
  theirs.server.enqueue('<thought>A naive question.</thought>Count the costs first.');
  const message = 'I may quit my job at Hollins to open a bakery';
  const stream = await ours.request('POST', '/chat', { message }, 'text/event-stream');
  let last: ChatEvent;
  for await (last of readEvents<ChatEvent>(stream)) {
    if (last.type === 'approval') await ours.call('POST', `/tools/approvals/${last.request.id}`, { answer: 'once' });
  }
  expect(last.turn).toMatchObject({
    response: 'They say: count first.',
    trace: { tools: [{ status: 'done', result: 'Count the costs first.' }] },
  });

  const [visit] = theirs.server.requests;
  expect(visit.lastUserText).toContain('Does a bakery make money?');
  expect(JSON.stringify(visit.body)).not.toMatch(/Hollins|secretly|ask_the_realist/);
  expect((await theirs.call('GET', `/memories?personaKey=${REALIST}`)).memories).toHaveLength(1);
  expect((await theirs.call('GET', `/sessions?personaKey=${REALIST}&userId=${userId}`)).sessions).toHaveLength(1);
  expect(filesHolding(ours.folder, 'naive')).toEqual([]);

  const [, example] = readFileSync(packagePath('docs/agents.md'), 'utf8').match(/```ts\n(.+?)```/s);
  const command = [process.execPath, '--input-type=module', '--eval'];
  const run = await runCli([example], '', { command, env: { AGENT_URL: agents[0].url, AGENT_TOKEN: token } });
  expect(run).toMatchObject({ stdout: `${DEFAULT_SPEECH}\n`, status: 0 });
  theirs.child.kill('SIGTERM');
  expect(await theirs.ended).toHaveProperty('status', 0);
});
