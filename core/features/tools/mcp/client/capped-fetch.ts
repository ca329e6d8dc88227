import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { FetchLike } from '@modelcontextprotocol/client';
import { createParser } from 'eventsource-parser';
import { systemCodeOf } from '../../../../platform/errors.ts';
import { MAX_MESSAGE_BYTES, McpServerError, tooLarge } from './server-error.ts';

const BODILESS_STATUSES = [204, 205, 304];

/** A stream of events may last for days, so there the limit is on each event. */
async function* capped(
  response: IncomingMessage,
  onBreak: (fault?: McpServerError) => void,
): AsyncGenerator<Uint8Array> {
  const isEvents = response.statusCode === 200 && /^text\/event-stream/i.test(response.headers['content-type'] ?? '');
  const events = createParser({
    maxBufferSize: MAX_MESSAGE_BYTES,
    onError({ type }) {
      if (type === 'max-buffer-size-exceeded') throw tooLarge();
    },
  });
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      // As Latin-1, a character is a byte.
      if (isEvents) events.feed(chunk.toString('latin1'));
      else if (bytes > MAX_MESSAGE_BYTES) throw tooLarge();
      yield chunk;
    }
  } catch (error) {
    onBreak(error instanceof McpServerError ? error : undefined);
    throw error;
  }
}

function streamOf(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller) {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    cancel: () => void chunks.return(undefined).catch(() => undefined),
  });
}

/** Rejects for a status that HTTP does not have. */
async function toResponse(response: IncomingMessage, body: AsyncGenerator<Uint8Array>): Promise<Response> {
  const { statusCode: status = 0, headersDistinct } = response;
  const headers = Object.entries(headersDistinct).map(([name, values = []]): [string, string] => [name, values.join()]);
  if (!BODILESS_STATUSES.includes(status)) return new Response(streamOf(body), { status, headers });
  response.resume();
  return new Response(null, { status, headers });
}

/**
 * A `fetch` that stops reading an answer at the size limit, and reports one that breaks off. It is built on `node:http`
 * because a socket of the global `fetch` would keep a finished script alive, and would give up after five minutes.
 */
export function cappedFetch(onFault: (fault: McpServerError) => void): FetchLike {
  return (address, { method, headers, body, signal } = {}) =>
    new Promise((resolve, reject) => {
      const url = new URL(address);
      const request = url.protocol === 'https:' ? secureRequest : plainRequest;
      const onBreak = (fault?: McpServerError) => {
        // The SDK opens its stream of notifications again by itself.
        if (signal?.aborted || (method === 'GET' && !fault)) return;
        onFault(fault ?? new McpServerError('broke off in the middle of an answer. Check that it is still running.'));
      };
      const sent = { 'user-agent': 'Rapport', ...Object.fromEntries(new Headers(headers)) };
      request(url, { method, headers: sent, signal: signal ?? undefined })
        .on('socket', (socket) => socket.unref())
        .on('response', (response) => {
          resolve(toResponse(response, capped(response, onBreak)));
        })
        .on('error', (error) => {
          const advice = 'Check the address, and that it is running.';
          reject(new McpServerError(`could not be reached at ${url.origin} (${systemCodeOf(error)}). ${advice}`));
        })
        .end(typeof body === 'string' ? body : undefined);
    });
}
