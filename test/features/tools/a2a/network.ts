import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SendMessageRequest, type Task, TaskState } from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory } from '@a2a-js/sdk/client';
import { onTestFinished } from 'vitest';
import { hostAgentNetwork } from '../../../../core/hosts/http/hosting/background-work.ts';
import { testCore } from '../../../support/test-core.ts';
import { AGENT_TOKEN, startSdkAgent } from './sdk-agent.ts';

export const CHILL = 'THE_CHILL_GEN_Z';
export const REALIST = 'THE_REALIST';

/** The official client, set up in the usual way with a bearer token. */
export function officialClient(url: string, token: string) {
  const fetchImpl = (input, init) =>
    fetch(input, { ...init, headers: { ...init.headers, authorization: `Bearer ${token}` } });
  return new ClientFactory({ transports: [new JsonRpcTransportFactory({ fetchImpl })] }).createFromUrl(url);
}

export const messageOf = (text: string, fields = {}, configuration = {}) =>
  SendMessageRequest.fromJSON({
    message: { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields },
    configuration,
  });

export const stateOf = (task: Task) => TaskState[task.status.state].replace('TASK_STATE_', '');
export const artifactText = (task: Task, id = 'reply') =>
  task.artifacts.find(({ artifactId }) => artifactId === id)?.parts[0].content.value;

export const filesHolding = (folder: string, text: string) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && readFileSync(join(folder, entry.name)).includes(text))
    .map(({ name }) => name);

/** A core that publishes two personas. `invite` gives a new visitor, with a client for the first of them. */
export async function publishingCore(script?) {
  const made = await testCore(script);
  hostAgentNetwork(made.core);
  const { body } = await made.call('PATCH', '/aira/publishing', { enabled: true, personaKeys: [CHILL, REALIST] });
  const urls = body.agents.map(({ url }) => url);
  async function invite(name = 'Scout') {
    const { id, token } = (await made.call('POST', '/aira/invitations', { name })).body;
    const client = await officialClient(urls[0], token);
    const send = async (...message: Parameters<typeof messageOf>) =>
      (await client.sendMessage(messageOf(...message))) as Task;
    return { id, token, client, send };
  }
  return { ...made, urls, port: body.port, invite };
}

/** A core and an agent made with the SDK. `add` adds it, and `ask` runs its tool as the loop would. */
export async function consultingCore(options?) {
  const made = await testCore(undefined, options);
  const agent = await startSdkAgent();
  onTestFinished(agent.close);
  const { core, call } = made;
  const add = (more = {}) => call('POST', '/aira/peers', { url: agent.url, token: AGENT_TOKEN, ...more });
  async function ask(question, { pair = made.pair, alias = 'first', signal = new AbortController().signal } = {}) {
    const [tool] = await core.tools.peers.toolsFor(pair);
    const message = { conversationId: core.conversations.findOrCreate(pair, alias).id };
    return (await tool.run({ question }, { pair, message, signal })).text;
  }
  const listed = async () => (await call('GET', '/aira/peers')).body.peers;
  return { ...made, agent, add, ask, listed };
}
