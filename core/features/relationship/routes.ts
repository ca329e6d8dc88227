import { createRoute, z } from '@hono/zod-openapi';
import type { Core } from '../../open-core.ts';
import {
  body,
  numberParameter,
  OK,
  okSchema,
  pageSize,
  pairFields,
  pairKeyOf,
  responds,
  routes,
} from '../../platform/http/route.ts';
import type { PairKey } from '../profiles/sql/pairs.ts';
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

export function relationshipRoutes(core: Core) {
  const { relationships, participants } = core;
  const look = (named: Partial<PairKey>) => participants.look(pairKeyOf(core, named));
  return routes()
    .openapi(current, (context) => context.json(relationships.view(look(context.req.valid('query'))), 200))
    .openapi(moments, (context) => {
      const { limit, before, ...named } = context.req.valid('query');
      return context.json({ moments: core.history.moments(look(named), limit, before) }, 200);
    })
    .openapi(history, (context) => context.json(core.history.overTime(look(context.req.valid('query'))), 200))
    .openapi(corrections, (context) =>
      context.json({ corrections: core.history.corrections(look(context.req.valid('query'))) }, 200),
    )
    .openapi(correct, (context) => {
      const { personaKey, userId, ...correction } = context.req.valid('json');
      const pair = participants.meet(pairKeyOf(core, { personaKey, userId }));
      return context.json({ id: relationships.correct(pair, correction) }, 200);
    })
    .openapi(takeBack, (context) => {
      relationships.takeBack(look(context.req.valid('query')), context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(answerProposal, (context) => {
      const { accepted, ...named } = context.req.valid('json');
      core.proposals.answer(look(named), context.req.valid('param').id, accepted);
      return context.json(OK, 200);
    });
}
