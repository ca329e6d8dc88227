import { createRoute, z } from '@hono/zod-openapi';
import { body, idParameter, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import type { Owners } from '../conversations/index.ts';
import { ownerFields, sessionOf } from '../conversations/index.ts';
import type { Personas } from '../personas/index.ts';
import type { Tools } from './open-tools.ts';
import { APPROVAL_ANSWERS, type ApprovalRequest, approvalRequestSchema } from './rules/tool-call.ts';

const tags = ['Tools'];

const list = createRoute({
  method: 'get',
  path: '/tools/approvals',
  tags,
  summary: 'The tool calls that wait for an answer, in one conversation or in all',
  request: { query: ownerFields.extend({ sessionId: z.string().optional() }) },
  responses: responds(z.object({ approvals: z.array(approvalRequestSchema) })),
});

const answer = createRoute({
  method: 'post',
  path: '/tools/approvals/{id}',
  tags,
  summary: 'Allow or refuse a tool call. One that gets no answer in ten minutes is refused',
  request: { params: idParameter, body: body(z.object({ answer: z.enum(APPROVAL_ANSWERS) })) },
  responses: responds(okSchema),
});

export function toolRoutes(parts: Owners & { tools: Tools; personas: Personas }) {
  const { personas, profiles, conversations } = parts;
  const { approvals } = parts.tools;
  return routes()
    .openapi(list, (context) => {
      const { sessionId, ...named } = context.req.valid('query');
      const wantedKey = named.personaKey && personas.get(named.personaKey).persona.key;
      const isTheirs = (request: ApprovalRequest) => {
        const { personaKey, userId } = profiles.of(conversations.get(request.sessionId));
        return personaKey === (wantedKey ?? personaKey) && userId === (named.userId ?? userId);
      };
      const waiting = approvals.list(sessionId && sessionOf(parts, sessionId, named));
      return context.json({ approvals: waiting.filter(isTheirs) }, 200);
    })
    .openapi(answer, (context) => {
      approvals.answer(context.req.valid('param').id, context.req.valid('json').answer);
      return context.json(OK, 200);
    });
}
