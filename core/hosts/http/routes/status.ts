import { createRoute, z } from '@hono/zod-openapi';
import { downloadSchema } from '../../../models/routes/downloads.ts';
import type { Core } from '../../../open-core.ts';
import type { CoreEvent } from '../../../platform/events.ts';
import { eventStream } from '../../../platform/http/event-stream.ts';
import { FAILURE, responds, routes } from '../../../platform/http/route.ts';
import { packageVersion } from '../../../platform/locations.ts';

const scope = z.object({ personaKey: z.string(), userId: z.string(), sessionId: z.string() });

export const pushEventSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }).describe('The first event of every connection'),
  z
    .object({ type: z.literal('changed'), topic: z.string(), ...scope.partial().shape })
    .describe('Something under a topic, such as `conversations` or `memories`, has changed'),
  z
    .object({
      type: z.literal('check-in'),
      ...scope.shape,
      messageId: z.string(),
      name: z.string(),
      text: z.string(),
      reason: z.string(),
      isSensitive: z.boolean(),
      isLate: z.boolean(),
    })
    .describe('A companion has sent a message unasked'),
  z.object({ type: z.literal('download'), ...downloadSchema.shape }).describe("A model's download has moved on"),
  z
    .object({ type: z.literal('replaced') })
    .describe('The data was locked, converted, restored, deleted or found damaged. Connect again'),
]);

const tags = ['Status'];

/** `ready` comes first on every connection. A client that reconnects loads afresh on it, as it may have missed events. */
export type PushEvent = CoreEvent | { type: 'ready' };

const status = createRoute({
  method: 'get',
  path: '/status',
  tags,
  summary: 'Whether the core is up, and where its data is',
  responses: responds(z.object({ ok: z.literal(true), version: z.string(), dataFolder: z.string() })),
});

const events = createRoute({
  method: 'get',
  path: '/events',
  tags,
  summary: 'The one stream of pushes. `ready` comes first; load afresh on it, as nothing is replayed',
  responses: {
    200: { description: 'Server-sent events', content: { 'text/event-stream': { schema: pushEventSchema } } },
    default: FAILURE,
  },
});

export function statusRoutes(core: Core) {
  return routes()
    .openapi(status, (context) =>
      context.json({ ok: true as const, version: packageVersion(), dataFolder: core.store.folder }, 200),
    )
    .openapi(events, () =>
      eventStream<PushEvent>((sink) => {
        sink.send({ type: 'ready' });
        return core.events.subscribe((event) => {
          sink.send(event);
          if (event.type === 'replaced') sink.end();
        });
      }),
    );
}
