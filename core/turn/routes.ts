import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import {
  type Owners,
  ownerFields,
  replySettingsSchema,
  sessionFields,
  sessionOf,
  whoseSession,
} from '../features/conversations/index.ts';
import { parsePersona } from '../features/personas/index.ts';
import { pairFields } from '../features/profiles/index.ts';
import {
  type ApprovalRequest,
  type Approve,
  approvalRequestSchema,
  stateSchema,
  type Tools,
  toolCallSchema,
} from '../features/tools/index.ts';
import type { ErrorJson } from '../platform/errors.ts';
import { helpCardSchema } from '../platform/help-card.ts';
import { respondsWithResult, streamWork, wantsEvents } from '../platform/http/event-stream.ts';
import { body, idParameter, responds, routes } from '../platform/http/route.ts';
import { MAX_MESSAGE_CHARACTERS } from '../platform/validate.ts';
import type { TurnListener } from './context.ts';
import { streamTurn } from './stream-turn.ts';
import { replySchema, type StreamEvent, type Turn, turnSchema } from './turn-result.ts';
import type { Turns } from './turns.ts';
import { hintSchema } from './turns.ts';

const tags = ['Chat'];

/** What a turn's event stream carries. It ends with `done` or `error`. */
export type ChatEvent<Result = Turn> =
  StreamEvent<Result> | { type: 'approval'; request: ApprovalRequest } | { type: 'error'; error: ErrorJson };

/** A turn as JSON, or its events. */
function respondsWithTurn<Result extends z.ZodType>(result: Result) {
  return respondsWithResult(result, [
    z.object({
      type: z.enum(['thought', 'text']),
      delta: z.string(),
      restart: z.literal(true).optional().describe('This delta replaces the earlier ones of its type'),
    }),
    z
      .object({ type: z.literal('tool'), call: toolCallSchema })
      .describe('Comes as a call starts to run, and as it ends'),
    z
      .object({ type: z.literal('approval'), request: approvalRequestSchema })
      .describe('The turn waits for `POST /api/tools/approvals/{id}`'),
    z.object({ type: z.literal('help'), help: helpCardSchema }).describe('Comes first, and only in a crisis'),
    z.object({ type: z.literal('done'), turn: result }),
  ]);
}

const send = createRoute({
  method: 'post',
  path: '/chat',
  tags,
  summary:
    'Send a message. Without a sessionId, the latest conversation goes on. Reply settings that come with it are saved',
  request: {
    body: body(
      sessionFields.extend({
        message: z.string(),
        state: stateSchema.optional(),
        ...replySettingsSchema.partial().shape,
      }),
    ),
  },
  responses: respondsWithTurn(turnSchema),
});

const stop = createRoute({
  method: 'post',
  path: '/chat/stop',
  tags,
  summary: 'Stop the reply that is being written, keeping what it has said',
  request: { body: body(ownerFields.extend({ sessionId: z.string() })) },
  responses: responds(z.object({ stopped: z.boolean() })),
});

const said = z.object({
  role: z.enum(['user', 'companion']),
  text: z
    .string()
    .min(1)
    .max(2 * MAX_MESSAGE_CHARACTERS),
});

const temporary = createRoute({
  method: 'post',
  path: '/chat/temporary',
  tags,
  summary: 'Chat without storing anything, with a stored persona or a draft. Hanging up stops the reply',
  request: {
    body: body(
      pairFields.extend({
        message: z.string(),
        history: z.array(said).default([]),
        draft: z.looseObject({}).optional(),
      }),
    ),
  },
  responses: respondsWithTurn(replySchema),
});

const regenerate = createRoute({
  method: 'post',
  path: '/messages/{id}/regenerate',
  tags: ['Messages'],
  summary: "Write another reply beside this one, or a reply to this message of the user's",
  request: { params: idParameter, body: { ...body(z.object({ hint: hintSchema })), required: false } },
  responses: respondsWithTurn(turnSchema),
});

const goOn = createRoute({
  method: 'post',
  path: '/messages/{id}/continue',
  tags: ['Messages'],
  summary: 'Write more of a reply. The longer one stands beside it, and is selected',
  request: { params: idParameter },
  responses: respondsWithTurn(turnSchema),
});

const suggest = createRoute({
  method: 'post',
  path: '/chat/suggestions',
  tags,
  summary: 'Things that the user might say next. Nothing is stored',
  request: { body: body(sessionFields) },
  responses: responds(z.object({ suggestions: z.array(z.string()) })),
});

export function turnRoutes(parts: Owners & { turns: Turns; tools: Tools }) {
  const { turns, tools, profiles } = parts;

  /**
   * Runs a turn as JSON or as events, by `Accept`. An event stream begins only once the message is accepted, so a
   * status of 200 means that it is stored. Only a stream can ask about a tool call, so JSON refuses those that need
   * consent. A reader who leaves does not stop the turn, unless `onReaderGone` does.
   */
  async function respond<Result>(
    context: Context,
    start: (listener: TurnListener) => Promise<Result>,
    onReaderGone = () => {},
  ): Promise<Response> {
    if (!wantsEvents(context)) return Response.json(await start({}));
    const { accepted, events } = streamTurn<Result, ChatEvent<Result>>((listener, send) => {
      const approve: Approve = (request, signal) => {
        send({ type: 'approval', request });
        return tools.approvals.ask(request, signal);
      };
      return start({ ...listener, approve });
    });
    await accepted;
    return streamWork<ChatEvent<Result>>(async (send, readerGone) => {
      readerGone.onabort = onReaderGone;
      for await (const event of events) send(event);
    });
  }

  return routes()
    .openapi(send, (context) => {
      const sent = context.req.valid('json');
      const request = { ...whoseSession(parts, sent), text: sent.message, state: sent.state, settings: sent };
      return respond(context, (listener) => turns.send(request, listener));
    })
    .openapi(regenerate, (context) =>
      respond(context, (listener) =>
        turns.regenerate(context.req.valid('param').id, { ...listener, hint: context.req.valid('json').hint }),
      ),
    )
    .openapi(goOn, (context) => respond(context, (listener) => turns.continue(context.req.valid('param').id, listener)))
    .openapi(suggest, async (context) => {
      const { sessionId, ...key } = whoseSession(parts, context.req.valid('json'));
      return context.json({ suggestions: await turns.suggest(key, sessionId, context.req.raw.signal) }, 200);
    })
    .openapi(stop, async (context) => {
      const { sessionId, ...named } = context.req.valid('json');
      return context.json({ stopped: await turns.stop(sessionOf(parts, sessionId, named)) }, 200);
    })
    .openapi(temporary, (context) => {
      const { message, history, draft, ...named } = context.req.valid('json');
      const request = { ...profiles.keyOf(named), history, text: message, draft: draft && parsePersona(draft) };
      const hangUp = new AbortController();
      const signal = AbortSignal.any([hangUp.signal, context.req.raw.signal]);
      return respond(
        context,
        (listener) => turns.temporary(request, { ...listener, signal }),
        () => hangUp.abort(),
      );
    });
}
