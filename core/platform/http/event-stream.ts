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
