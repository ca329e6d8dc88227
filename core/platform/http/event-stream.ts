import type { Context } from 'hono';
import { z } from 'zod';
import { errorSchema, toRapportError } from '../errors.ts';
import { FAILURE } from './route.ts';

const HEADERS = { 'content-type': 'text/event-stream; charset=utf-8', 'cache-control': 'no-store' };
/** A comment now and then keeps proxies and idle timeouts from ending a quiet stream. */
const KEEP_ALIVE_MS = 20_000;

export interface EventSink<Event> {
  send(event: Event): void;
  end(): void;
}

/**
 * A server-sent event stream with one JSON object an event. `open` returns what to do when the reader goes, which is
 * learned from the body being cancelled: Electron's requests have no abort signal.
 */
export function eventStream<Event>(open: (sink: EventSink<Event>) => () => void): Response {
  const encoder = new TextEncoder();
  let isOpen = true;
  let keepAlive: NodeJS.Timeout | undefined;
  let onReaderGone = () => {};
  const finish = () => {
    isOpen = false;
    clearInterval(keepAlive);
  };
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      const write = (text: string) => isOpen && controller.enqueue(encoder.encode(text));
      keepAlive = setInterval(() => write(':\n\n'), KEEP_ALIVE_MS).unref();
      onReaderGone = open({
        send: (event) => void write(`data: ${JSON.stringify(event)}\n\n`),
        end() {
          if (isOpen) controller.close();
          finish();
        },
      });
    },
    cancel() {
      finish();
      onReaderGone();
    },
  });
  return new Response(stream, { headers: HEADERS });
}

export const errorEventSchema = z.object({ type: z.literal('error'), error: errorSchema });

export const wantsEvents = ({ req }: Context): boolean => req.header('accept')?.includes('text/event-stream') ?? false;

/** Streams what `work` sends, and its failure as a last `error` event. The signal fires when the reader goes. */
export function streamWork<Event>(
  work: (send: (event: Event) => void, signal: AbortSignal) => Promise<void>,
): Response {
  return eventStream<Event | z.infer<typeof errorEventSchema>>((sink) => {
    const readerGone = new AbortController();
    work(sink.send, readerGone.signal)
      .catch((error) => sink.send({ type: 'error', error: toRapportError(error).toJSON() }))
      .finally(() => sink.end());
    return () => readerGone.abort();
  });
}

/** Describes a route that answers with JSON or with events, by `Accept`. */
export function respondsWithResult<Result extends z.ZodType>(result: Result, events: [z.ZodObject, ...z.ZodObject[]]) {
  const description = 'The result; or, with Accept: text/event-stream, events that end with `done` or `error`';
  const stream = { schema: z.discriminatedUnion('type', [...events, errorEventSchema]) };
  const content = { 'application/json': { schema: result }, 'text/event-stream': stream };
  return { 200: { description, content }, default: FAILURE };
}
