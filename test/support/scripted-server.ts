import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export const DEFAULT_THOUGHT = 'They seem glad to talk.';
export const DEFAULT_SPEECH = 'Good to hear from you. Tell me more.';

export interface ScriptedCall {
  name: string;
  /** A string is sent as it is, so it may be malformed. */
  input?: object | string;
}

export interface ReplyDetails {
  /** Streamed a word at a time. */
  text?: string;
  /** Streamed exactly as cut here. */
  chunks?: string[];
  /** Answered as JSON text. */
  json?: unknown;
  /** Sent first, in the protocol's own field for reasoning. */
  reasoning?: string;
  /** Called after any text. */
  tools?: ScriptedCall[];
  /** Stream events sent as they are, after any text. */
  events?: unknown[];
  finishReason?: string;
  /** Instead of finishing: stay silent, drop the connection, or end the response with no finish reason. */
  ending?: 'stall' | 'cut' | 'unfinished';
  delayMs?: number;
  chunkDelayMs?: number;
  /** Holds the answer back until this settles. */
  waitFor?: Promise<unknown>;
  /** Answers with this status and `body` (or an error that holds `message`) instead of a stream. */
  status?: number;
  message?: string;
  body?: unknown;
  headers?: Record<string, string>;
}

export type ScriptedReply = string | ReplyDetails;
export type Responder<Request> = (request: Request) => ScriptedReply | undefined | Promise<ScriptedReply | undefined>;

export interface Received<Body> {
  path: string;
  headers: IncomingHttpHeaders;
  body: Body;
  /** Settles when the response ends or the client hangs up. */
  closed: Promise<unknown>;
}

export interface Protocol<Body, Request> {
  /** The answer to a GET, or nothing for a 404. */
  get(path: string): unknown;
  /** The request as tests see it, or nothing for a 404. */
  read(received: Received<Body>): Request | undefined;
  /** An answer that takes the place of the script's. */
  refuse?(request: Request): ReplyDetails | undefined;
  textEvent(text: string, isReasoning: boolean): unknown;
  callEvents(calls: ScriptedCall[]): unknown[];
  finishEvents(reply: ReplyDetails, request: Request): unknown[];
}

function sendBody(response: ServerResponse, { status = 200, message, body, headers }: ReplyDetails) {
  const payload = body ?? { error: { code: status, message: message ?? `Scripted status ${status}` } };
  const isText = typeof payload === 'string';
  response.writeHead(status, { 'content-type': isText ? 'text/html' : 'application/json', ...headers });
  response.end(isText ? payload : JSON.stringify(payload));
}

function chunksOf({ chunks, json, text }: ReplyDetails): string[] {
  return chunks ?? (json === undefined ? text : JSON.stringify(json))?.match(/\s*\S+|\s+/g) ?? [];
}

/** A loopback model server that answers from a queue, then from `respond`, then with a short well-formed reply. */
export async function startScriptedServer<Body, Request>(
  protocol: Protocol<Body, Request>,
  respond?: Responder<Request>,
) {
  const requests: Request[] = [];
  const queue: (ScriptedReply | Responder<Request>)[] = [];

  async function replyTo(request: Request): Promise<ReplyDetails> {
    const next = protocol.refuse?.(request) ?? queue.shift() ?? respond;
    const reply = typeof next === 'function' ? await next(request) : next;
    if (reply === undefined) return { text: `<thought>${DEFAULT_THOUGHT}</thought>${DEFAULT_SPEECH}` };
    return typeof reply === 'string' ? { text: reply } : reply;
  }

  async function stream(response: ServerResponse, reply: ReplyDetails, request: Request) {
    response.writeHead(200, { 'content-type': 'text/event-stream', ...reply.headers }).flushHeaders();
    const events = [
      ...(reply.reasoning ? [protocol.textEvent(reply.reasoning, true)] : []),
      ...chunksOf(reply).map((chunk) => protocol.textEvent(chunk, false)),
      ...protocol.callEvents(reply.tools ?? []),
      ...(reply.events ?? []),
      ...(reply.ending ? [] : protocol.finishEvents(reply, request)),
    ];
    for (const event of events) {
      if (response.destroyed) return;
      response.write(`data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`);
      if (reply.chunkDelayMs) await sleep(reply.chunkDelayMs);
    }
    if (reply.ending === 'cut') response.socket?.end();
    else if (reply.ending !== 'stall') response.end();
  }

  const server = createServer(async (incoming, response) => {
    const { method, url: path = '', headers } = incoming;
    if (method === 'GET') {
      const body = protocol.get(path);
      return sendBody(response, body === undefined ? { status: 404 } : { body });
    }
    const closed = new Promise((resolve) => response.once('close', resolve));
    const bodyText = await readText(incoming).catch(() => '');
    const request = bodyText ? protocol.read({ path, headers, body: JSON.parse(bodyText), closed }) : undefined;
    if (!request) return sendBody(response, { status: 404, body: '404 page not found' });
    requests.push(request);
    const reply = await replyTo(request);
    await reply.waitFor;
    if (reply.delayMs) await sleep(reply.delayMs, undefined, { ref: false });
    return reply.status || reply.body ? sendBody(response, reply) : stream(response, reply, request);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Every request for a reply, oldest first. Listings are not among them. */
    requests,
    enqueue: (...replies: (ScriptedReply | Responder<Request>)[]) => void queue.push(...replies),
    close: () => new Promise<void>((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}
