import { createRoute, z } from '@hono/zod-openapi';
import { body, numberParameter, OK, okSchema, pageSize, responds, routes } from '../../platform/http/route.ts';
import type { Profiles } from '../profiles/index.ts';
import { pairFields } from '../profiles/index.ts';
import type { Relationships } from './relationships.ts';
import { correctionSchema } from './rules/entries.ts';
import { correctionViewSchema, historyViewSchema, momentViewSchema, relationshipViewSchema } from './views.ts';

const tags = ['Relationship'];
const query = pairFields;

const current = createRoute({
  method: 'get',
  path: '/relationship',
  tags,
  summary: 'The mood and the relationship now',
  request: { query },
  responses: responds(relationshipViewSchema),
});

const moments = createRoute({
  method: 'get',
  path: '/relationship/moments',
  tags,
  summary: 'Moments, newest first. Pass the last `entryId` as `before` for the next page',
  request: { query: query.extend({ limit: pageSize(30), before: z.coerce.number<string>().int().optional() }) },
  responses: responds(z.object({ moments: z.array(momentViewSchema) })),
});

const history = createRoute({
  method: 'get',
  path: '/relationship/history',
  tags,
  summary: 'Trust, affinity and mood over time, emotion episodes and metrics',
  request: { query },
  responses: responds(historyViewSchema),
});

const corrections = createRoute({
  method: 'get',
  path: '/relationship/corrections',
  tags,
  summary: 'The latest corrections, newest first',
  request: { query },
  responses: responds(z.object({ corrections: z.array(correctionViewSchema) })),
});

const correct = createRoute({
  method: 'post',
  path: '/relationship/corrections',
  tags,
  summary: 'Set the role, trust, bonding coefficient, pace, highest tier, appraisal or intensity cap; or start over',
  request: { body: body(correctionSchema.and(pairFields)) },
  responses: responds(z.object({ id: z.number() })),
});

const takeBack = createRoute({
  method: 'delete',
  path: '/relationship/corrections/{id}',
  tags,
  summary: 'Take a correction back, and replay',
  request: { query, params: numberParameter },
  responses: responds(okSchema),
});

const answerProposal = createRoute({
  method: 'post',
  path: '/relationship/proposals/{id}',
  tags,
  summary: 'Accept or decline a change that the companion proposed',
  request: { params: numberParameter, body: body(pairFields.extend({ accepted: z.boolean() })) },
  responses: responds(okSchema),
});

export function relationshipRoutes({ relationships, profiles }: { relationships: Relationships; profiles: Profiles }) {
  return routes()
    .openapi(current, (context) => context.json(relationships.view(profiles.look(context.req.valid('query'))), 200))
    .openapi(moments, (context) => {
      const { limit, before, ...named } = context.req.valid('query');
      return context.json({ moments: relationships.history.moments(profiles.look(named), limit, before) }, 200);
    })
    .openapi(history, (context) =>
      context.json(relationships.history.overTime(profiles.look(context.req.valid('query'))), 200),
    )
    .openapi(corrections, (context) =>
      context.json({ corrections: relationships.history.corrections(profiles.look(context.req.valid('query'))) }, 200),
    )
    .openapi(correct, (context) => {
      const { personaKey, userId, ...correction } = context.req.valid('json');
      const pair = profiles.meet({ personaKey, userId });
      return context.json({ id: relationships.correct(pair, correction) }, 200);
    })
    .openapi(takeBack, (context) => {
      relationships.takeBack(profiles.look(context.req.valid('query')), context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(answerProposal, (context) => {
      const { accepted, ...named } = context.req.valid('json');
      relationships.proposals.answer(profiles.look(named), context.req.valid('param').id, accepted);
      return context.json(OK, 200);
    });
}
