import type { TurnListener } from './context.ts';
import type { StreamEvent } from './turn-result.ts';

export interface TurnStream<Event> {
  /** Settles once the user's words are safe, and rejects if they were refused. */
  accepted: Promise<void>;
  /** Ends after `done`, or throws the turn's error once everything before it has been read. */
  events: AsyncGenerator<Event>;
  /** Settles, and never rejects, when the turn has stored what it had. */
  ended: Promise<void>;
}

/** Starts a turn and gives its events as a stream, to which `start` may add its own. The turn does not wait for the reader. */
export function streamTurn<Result, Added = never>(
  start: (listener: TurnListener, send: (event: Added) => void) => Promise<Result>,
): TurnStream<StreamEvent<Result> | Added> {
  type Event = StreamEvent<Result> | Added;
  const acceptance = Promise.withResolvers<void>();
  const { readable, writable } = new TransformStream<Event, Event>();
  const writer = writable.getWriter();
  // A write fails only when the reader has gone.
  const ignore = () => undefined;
  const send = (event: Event) => void writer.write(event).catch(ignore);
  const turn = start(
    {
      onAccepted: acceptance.resolve,
      onPart: send,
      onTool: (call) => send({ type: 'tool', call }),
      onCare: ({ help }) => help && send({ type: 'help', help }),
    },
    send,
  );
  const ended = turn.then(ignore, acceptance.reject).finally(() => void writer.close().catch(ignore));
  acceptance.promise.catch(ignore);

  async function* events(): AsyncGenerator<Event> {
    yield* readable;
    yield { type: 'done', turn: await turn };
  }
  return { accepted: acceptance.promise, events: events(), ended };
}
