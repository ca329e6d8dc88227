import type { z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import type { Approvals } from '../features/tools/approvals.ts';
import type { ApprovalRequest } from '../features/tools/rules/tool-call.ts';
import type { Approve } from '../features/tools/tool-runner.ts';
import { turnEventsOf } from '../hosts/http/routes/events.ts';
import { type ErrorJson, toRapportError } from '../platform/errors.ts';
import { eventStream } from '../platform/http/event-stream.ts';
import { FAILURE } from '../platform/http/route.ts';
import { streamTurn } from './stream-turn.ts';
import type { StreamEvent, Turn } from './turn-result.ts';
import type { TurnListener } from './turns.ts';

/** What a turn's event stream carries. It ends with `done` or `error`. */
export type ChatEvent<Result = Turn> =
  StreamEvent<Result> | { type: 'approval'; request: ApprovalRequest } | { type: 'error'; error: ErrorJson };

export function respondsWithTurn<Schema extends z.ZodType>(schema: Schema) {
  const description = 'The turn; or, with Accept: text/event-stream, its events, which end with `done` or `error`';
  const content = { 'application/json': { schema }, 'text/event-stream': { schema: turnEventsOf(schema) } };
  return { 200: { description, content }, default: FAILURE };
}

/**
 * Runs a turn as JSON or as events, by `Accept`. An event stream begins only once the message is accepted, so a
 * status of 200 means that it is stored. A reader who leaves does not stop the turn, unless `onReaderGone` does.
 */
export async function turnResponse<Result>(
  context: Context,
  start: (listener: TurnListener) => Promise<Result>,
  onReaderGone = () => {},
  approvals?: Approvals,
): Promise<Response> {
  if (!context.req.header('accept')?.includes('text/event-stream')) return Response.json(await start({}));
  const { accepted, events } = streamTurn<Result, ChatEvent<Result>>((listener, send) => {
    if (!approvals) return start(listener);
    const approve: Approve = (request, signal) => {
      send({ type: 'approval', request });
      return approvals.ask(request, signal);
    };
    return start({ ...listener, approve });
  });
  await accepted;
  return eventStream<ChatEvent<Result>>((sink) => {
    const relay = async () => {
      for await (const event of events) sink.send(event);
    };
    relay()
      .catch((error) => sink.send({ type: 'error', error: toRapportError(error).toJSON() }))
      .finally(() => sink.end());
    return onReaderGone;
  });
}

/** A turn that is stored and may call tools. Only a stream can ask about a call, so JSON refuses those that need consent. */
export function storedTurnResponse(
  context: Context,
  approvals: Approvals,
  start: (listener: TurnListener) => Promise<Turn>,
) {
  return turnResponse(context, start, undefined, approvals);
}
