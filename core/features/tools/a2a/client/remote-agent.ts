import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  A2A_PROTOCOL_VERSION,
  A2A_VERSION_HEADER,
  AGENT_CARD_PATH,
  AgentCard,
  type Message,
  type Part,
  Role,
  SendMessageRequest,
  type Task,
  TaskState,
} from '@a2a-js/sdk';
import { type Client, ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { A2AError, RequestMalformedError, TaskNotFoundError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import { z } from 'zod';
import { cancelled, RapportError, systemCodeOf } from '../../../../platform/errors.ts';
import { excerpt } from '../../../../platform/text.ts';
import type { PeerCard, PeerContext } from '../sql.ts';
import { leadsElsewhere, type PeerAddress, peerFailed, peerFetch, withoutToken } from './peer-fetch.ts';

const BINDINGS = ['JSONRPC', 'HTTP+JSON'];
/** What an agent calls itself when it does not know the name by which it is reached. */
const SELF_NAMES = ['localhost', '127.0.0.1', '[::1]', '0.0.0.0'];
const LIMITS = { nameCharacters: 60, descriptionCharacters: 400, skills: 20 };

const optionalText = z.string().catch('');
const cardSchema = z.object({
  name: z.string().regex(/\S/),
  description: optionalText,
  skills: z.array(z.object({ name: optionalText, description: optionalText })).catch([]),
  supportedInterfaces: z
    .array(
      z.object({
        url: optionalText,
        protocolBinding: optionalText,
        protocolVersion: optionalText,
        tenant: optionalText,
      }),
    )
    .catch([]),
});
type Card = z.infer<typeof cardSchema>;

/** The address may be the card's own, the folder that holds `.well-known`, or an endpoint beside that. */
function placesOf(url: string): string[] {
  if (new URL(url).pathname.endsWith('.json')) return [url];
  return [...new Set([`${url}/`, url].map((base) => new URL(AGENT_CARD_PATH, base).href))];
}

async function findCard(url: string, request: typeof fetch): Promise<Card> {
  for (const place of placesOf(url)) {
    const response = await request(place, { headers: { [A2A_VERSION_HEADER]: A2A_PROTOCOL_VERSION } });
    const { data } = cardSchema.safeParse(await response.json().catch(() => undefined));
    if (response.ok && data) return data;
  }
  throw peerFailed(`There is no agent card at ${url}. Check the address, and that the agent is published.`);
}

function endpointOf({ supportedInterfaces }: Card, address: PeerAddress): PeerCard['endpoint'] {
  const given = new URL(address.url);
  const usable = supportedInterfaces.flatMap(({ url: written, protocolBinding, protocolVersion, tenant }) => {
    const url = URL.parse(written, given.href);
    if (!url || !BINDINGS.includes(protocolBinding) || !/^1(\.|$)/.test(protocolVersion)) return [];
    if (SELF_NAMES.includes(url.hostname)) url.hostname = given.hostname;
    return { url, protocolBinding, tenant };
  });
  const chosen = usable.find(({ url }) => url.origin === given.origin) ?? usable[0];
  if (!chosen) {
    throw peerFailed(
      `The card at ${address.url} offers no A2A 1.0 over JSON-RPC or HTTP+JSON. Ask its owner to update it.`,
    );
  }
  if (chosen.url.origin !== given.origin) throw leadsElsewhere(address, chosen.url);
  return { ...chosen, url: withoutToken(chosen.url.href, address) };
}

/** The card's words are cut to single short lines, without the characters that hide or reorder text. */
export async function readCard(address: PeerAddress, request: typeof fetch): Promise<PeerCard> {
  const card = await findCard(address.url, request);
  const line = (text: string, length: number) =>
    excerpt(withoutToken(text, address).replace(/[\p{Cc}\p{Bidi_Control}\u{e0000}-\u{e007f}]/gu, ' '), length);
  const tidy = ({ name, description }: Pick<Card, 'name' | 'description'>) => ({
    name: line(name, LIMITS.nameCharacters),
    description: line(description, LIMITS.descriptionCharacters),
  });
  const { name, description } = tidy(card);
  const skills = card.skills.slice(0, LIMITS.skills).map(tidy);
  return { name: name || new URL(address.url).host, description, skills, endpoint: endpointOf(card, address) };
}

export interface PeerAnswer {
  /** With `asks`, the text is the agent's own question. With `failed`, it is the reason. */
  outcome: 'answered' | 'asks' | 'failed';
  text: string;
  context: PeerContext | undefined;
}

const OUTCOMES: Partial<Record<TaskState, PeerAnswer['outcome']>> = {
  [TaskState.TASK_STATE_COMPLETED]: 'answered',
  [TaskState.TASK_STATE_INPUT_REQUIRED]: 'asks',
  [TaskState.TASK_STATE_AUTH_REQUIRED]: 'failed',
  [TaskState.TASK_STATE_FAILED]: 'failed',
  [TaskState.TASK_STATE_REJECTED]: 'failed',
  [TaskState.TASK_STATE_CANCELED]: 'failed',
};

/** A file is named, and never fetched or read. */
function textOfPart({ content, filename, mediaType }: Part): string {
  if (content?.$case === 'text') return content.value;
  if (content?.$case === 'data') return `\n${JSON.stringify(content.value)}\n`;
  return content ? `\n[A file that was not opened: ${filename || mediaType || 'unnamed'}]\n` : '';
}

const textOf = (message: Message | undefined) => message?.parts.map(textOfPart).join('\n').trim() ?? '';
const contextOf = (contextId: string, taskId: string | null) => (contextId ? { contextId, taskId } : undefined);

function answerInMessage(message: Message): PeerAnswer {
  return { outcome: 'answered', text: textOf(message), context: contextOf(message.contextId, null) };
}

/** Undefined while the task is still being worked on. */
function answerInTask({ id, contextId, status, artifacts, history }: Task): PeerAnswer | undefined {
  const outcome = status && OUTCOMES[status.state];
  if (!outcome) return undefined;
  // An artifact's parts are the chunks in which it was streamed.
  const results = artifacts.map(({ parts }) => parts.map(textOfPart).join('').trim());
  const said = [textOf(status.message), ...results].filter(Boolean);
  const text = [...new Set(said)].join('\n\n') || textOf(history.findLast(({ role }) => role === Role.ROLE_AGENT));
  return { outcome, text, context: contextOf(contextId, outcome === 'asks' ? id : null) };
}

const MEETING_LIMIT_MS = 15_000;
export const ANSWER_LIMIT_MS = 120_000;
const CANCEL_LIMIT_MS = 3_000;
const POLL_MS = { first: 50, longest: 1_000 };
const DETAIL_CHARACTERS = 200;
/** How agents refuse a task or a context that they no longer have. */
const REFUSALS_OF_CONTEXT = [TaskNotFoundError, UnsupportedOperationError, RequestMalformedError];

interface Question {
  text: string;
  context?: PeerContext;
}

function clientOf({ endpoint }: PeerCard, fetchImpl: typeof fetch): Promise<Client> {
  const transports = [new JsonRpcTransportFactory({ fetchImpl }), new RestTransportFactory({ fetchImpl })];
  const supportedInterfaces = [{ ...endpoint, protocolVersion: A2A_PROTOCOL_VERSION }];
  return new ClientFactory({ transports }).createFromAgentCard(AgentCard.fromJSON({ supportedInterfaces }));
}

function unreachable(message: string): RapportError {
  return new RapportError('PEER_UNREACHABLE', message, { retryable: true });
}

/** No `cause` is kept, as it may quote the token. */
function explain(error: unknown, address: PeerAddress): RapportError {
  if (error instanceof RapportError) return error;
  const { host } = new URL(address.url);
  if (error instanceof TypeError && error.cause instanceof Error) {
    const reason = systemCodeOf(error.cause) ?? error.cause.message;
    return unreachable(`${host} could not be reached (${reason}). Check the address, and that the agent is running.`);
  }
  const detail = excerpt(withoutToken(error instanceof Error ? error.message : '', address), DETAIL_CHARACTERS);
  if (error instanceof A2AError) return peerFailed(`${host} refused the request. It said: "${detail}"`);
  return peerFailed(`${host} did not answer as an A2A agent does (${detail}). Refresh it, or check its address.`);
}

/** Runs requests to a peer under one time limit, and turns whatever goes wrong into words. */
async function contact<Result>(
  address: PeerAddress,
  limitMs: number,
  stop: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const limit = AbortSignal.timeout(limitMs);
  try {
    return await work(AbortSignal.any([stop, limit]));
  } catch (error) {
    if (stop.aborted) throw cancelled();
    if (!limit.aborted) throw explain(error, address);
    throw unreachable(`${new URL(address.url).host} gave no answer in ${limitMs / 1_000} seconds. Try again later.`);
  }
}

/** Reads the card. Cards are public, so the token is tried by asking for a task that does not exist. */
export function meetAgent(address: PeerAddress, stop: AbortSignal): Promise<PeerCard> {
  return contact(address, MEETING_LIMIT_MS, stop, async (signal) => {
    const request = peerFetch(address, signal);
    const card = await readCard(address, request);
    const client = await clientOf(card, request);
    await client.getTask({ tenant: '', id: randomUUID() }).catch((error) => {
      if (!(error instanceof A2AError)) throw error;
    });
    return card;
  });
}

/** It asks for the task at once, because only a task whose id is known can be cancelled. */
async function send(client: Client, { text, context }: Question): ReturnType<Client['sendMessage']> {
  const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...context };
  try {
    return await client.sendMessage(
      SendMessageRequest.fromJSON({ message, configuration: { returnImmediately: true } }),
    );
  } catch (error) {
    if (context && REFUSALS_OF_CONTEXT.some((kind) => error instanceof kind)) return send(client, { text });
    throw error;
  }
}

async function cancel(address: PeerAddress, card: PeerCard, id: string): Promise<void> {
  const client = await clientOf(card, peerFetch(address, AbortSignal.timeout(CANCEL_LIMIT_MS)));
  await client.cancelTask({ tenant: '', id, metadata: undefined });
}

/** Sends one question and waits for the answer. A task that is given up on is cancelled, without waiting. */
export async function askAgent(
  address: PeerAddress,
  card: PeerCard,
  question: Question,
  stop: AbortSignal,
): Promise<PeerAnswer> {
  const answer = await contact(address, ANSWER_LIMIT_MS, stop, async (signal) => {
    const client = await clientOf(card, peerFetch(address, signal));
    const first = await send(client, question);
    if ('messageId' in first) return answerInMessage(first);
    try {
      // A task that is being continued may at first still show the question that was just answered.
      let found = first.id === question.context?.taskId ? undefined : answerInTask(first);
      for (let waitMs = POLL_MS.first; !found; waitMs = Math.min(waitMs * 2, POLL_MS.longest)) {
        await sleep(waitMs, undefined, { signal });
        found = answerInTask(await client.getTask({ tenant: '', id: first.id }));
      }
      return found;
    } catch (error) {
      cancel(address, card, first.id).catch(() => undefined);
      throw error;
    }
  });
  return { ...answer, text: withoutToken(answer.text, address) };
}
