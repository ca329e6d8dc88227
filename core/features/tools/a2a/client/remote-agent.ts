import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { A2A_PROTOCOL_VERSION, AgentCard, SendMessageRequest } from '@a2a-js/sdk';
import { type Client, ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { A2AError, RequestMalformedError, TaskNotFoundError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import { cancelled, RapportError, systemCodeOf } from '../../../../platform/errors.ts';
import { excerpt } from '../../../../platform/text.ts';
import type { PeerCard, PeerContext } from '../sql/peers.ts';
import { type PeerAddress, peerFailed, peerFetch, withoutToken } from './peer-fetch.ts';
import { answerInMessage, answerInTask, type PeerAnswer } from './read-answer.ts';
import { readCard } from './read-card.ts';

export const MEETING_LIMIT_MS = 15_000;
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
