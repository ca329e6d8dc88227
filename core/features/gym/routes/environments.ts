import { createRoute, z } from '@hono/zod-openapi';
import { body, idParameter, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import type { ComparisonParts } from '../comparisons.ts';
import { seedSchema } from '../random.ts';
import { Sessions } from '../sessions.ts';
import type { StepResult } from '../shapes.ts';
import * as shapes from '../shapes.ts';
import { comparisonRoutes } from './comparisons.ts';

const tags = ['Gym'];
const loadRegistry = () => import('../registry.ts');

const seedField = z.object({ seed: seedSchema.optional() });
const withOptionalBody = <Schema extends z.ZodType>(schema: Schema) => ({
  request: { params: idParameter, body: { ...body(schema), required: false } },
});
/** The environment checks the action, so that a malformed one gets the same error as in the library. */
const withAction = { request: { params: idParameter, body: body(z.object({ action: z.unknown().optional() })) } };

const list = createRoute({
  method: 'get',
  path: '/gym/envs',
  tags,
  summary: 'The environments, and what each asks for',
  responses: responds(z.object({ environments: z.array(shapes.environmentInfoSchema) })),
});

const create = createRoute({
  method: 'post',
  path: '/gym/envs/{id}/create',
  tags,
  summary: 'Make an environment with a memory of its own',
  ...withOptionalBody(seedField.extend({ difficulty: z.enum(shapes.DIFFICULTIES).optional() })),
  responses: responds(z.object({ sessionId: z.string() })),
});

const reset = createRoute({
  method: 'post',
  path: '/gym/sessions/{id}/reset',
  tags,
  summary: 'Begin an episode',
  ...withOptionalBody(seedField),
  responses: responds(z.object({ observation: shapes.observationSchema })),
});

const step = createRoute({
  method: 'post',
  path: '/gym/sessions/{id}/step',
  tags,
  summary: 'Answer the task and be graded',
  ...withAction,
  responses: responds(shapes.stepSchema),
});

const propose = createRoute({
  method: 'post',
  path: '/gym/sessions/{id}/propose',
  tags,
  summary: 'Try an answer without being graded, once a step',
  ...withAction,
  responses: responds(shapes.feedbackSchema),
});

const revise = createRoute({ ...step, path: '/gym/sessions/{id}/revise', summary: 'Answer after a proposal' });

const stats = createRoute({
  method: 'get',
  path: '/gym/sessions/{id}/stats',
  tags,
  summary: "The episode's accuracy and reward so far",
  request: { params: idParameter },
  responses: responds(shapes.episodeStatsSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/gym/sessions/{id}',
  tags,
  summary: 'Drop an environment and its memory',
  request: { params: idParameter },
  responses: responds(okSchema),
});

const byName = ({ observation, reward, done, truncated, info }: StepResult) => ({
  observation,
  reward,
  done,
  truncated,
  info,
});

export function gymRoutes(parts: ComparisonParts) {
  const sessions = new Sessions();
  const actionIn = ({ action }: { action?: unknown }) => action as shapes.Action;
  return routes()
    .route('/', comparisonRoutes(parts))
    .openapi(list, async (context) => context.json({ environments: (await loadRegistry()).list() }, 200))
    .openapi(create, async (context) => {
      const environment = (await loadRegistry()).make(context.req.valid('param').id, context.req.valid('json'));
      return context.json({ sessionId: sessions.add(environment) }, 200);
    })
    .openapi(reset, (context) => {
      const environment = sessions.get(context.req.valid('param').id);
      return context.json({ observation: environment.reset(context.req.valid('json')) }, 200);
    })
    .openapi(step, (context) => {
      const environment = sessions.get(context.req.valid('param').id);
      return context.json(byName(environment.step(actionIn(context.req.valid('json')))), 200);
    })
    .openapi(propose, (context) => {
      const environment = sessions.get(context.req.valid('param').id);
      return context.json(environment.propose(actionIn(context.req.valid('json'))), 200);
    })
    .openapi(revise, (context) => {
      const environment = sessions.get(context.req.valid('param').id);
      return context.json(byName(environment.revise(actionIn(context.req.valid('json')))), 200);
    })
    .openapi(stats, (context) => context.json(sessions.get(context.req.valid('param').id).episodeStats(), 200))
    .openapi(remove, (context) => {
      sessions.remove(context.req.valid('param').id);
      return context.json(OK, 200);
    });
}
