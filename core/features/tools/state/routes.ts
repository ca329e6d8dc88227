import { createRoute, z } from '@hono/zod-openapi';
import { body, responds, routes } from '../../../platform/http/route.ts';
import type { Owners } from '../../conversations/index.ts';
import { sessionFields, whoseSession } from '../../conversations/index.ts';
import type { Tools } from '../open-tools.ts';
import { stateSchema } from './changes.ts';

const tags = ['State'];
const responses = responds(z.object({ state: stateSchema }));

const read = createRoute({
  method: 'get',
  path: '/state',
  tags,
  summary: "A conversation's state with the user: and app: keys. Without a sessionId, the latest conversation's",
  request: { query: sessionFields },
  responses,
});

const update = createRoute({
  method: 'patch',
  path: '/state',
  tags,
  summary: 'Set keys, all or none. Null removes a key',
  request: { body: body(sessionFields.extend({ state: stateSchema })) },
  responses,
});

export function stateRoutes(parts: Owners & { tools: Tools }) {
  return routes()
    .openapi(read, (context) => {
      const { sessionId, ...key } = whoseSession(parts, context.req.valid('query'));
      return context.json({ state: parts.tools.state.get(key, sessionId) }, 200);
    })
    .openapi(update, (context) => {
      const { state, ...named } = context.req.valid('json');
      const { sessionId, ...key } = whoseSession(parts, named);
      return context.json({ state: parts.tools.state.update(key, sessionId, state) }, 200);
    });
}
