import { randomUUID } from 'node:crypto';
import { createRoute, z } from '@hono/zod-openapi';
import { RapportError } from '../../platform/errors.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import { excerpt } from '../../platform/text.ts';
import { comparisonRequestSchema, comparisonSchema } from './comparison-shapes.ts';
import type { ComparisonParts, Comparisons } from './comparisons.ts';
import type { Environment } from './environment.ts';
import { seedSchema } from './random.ts';
import type { StepResult } from './shapes.ts';
import * as shapes from './shapes.ts';

const tags = ['Gym'];
const path = '/gym/comparison';

const read = createRoute({
  method: 'get',
  path,
  tags,
  summary: 'The latest comparison of models, with every graded task. Null if there has been none',
  responses: responds(z.object({ comparison: comparisonSchema.nullable() })),
});

const start = createRoute({
  method: 'post',
  path,
  tags,
  summary: 'Give several models the same tasks. Progress comes as events',
  request: { body: body(comparisonRequestSchema) },
  responses: responds(z.object({ comparison: comparisonSchema })),
});

const stop = createRoute({
  method: 'post',
  path: `${path}/stop`,
  tags,
  summary: 'Stop the comparison, keeping what has been graded',
  responses: responds(okSchema),
});

function comparisonRoutes(parts: ComparisonParts) {
  let loading: Promise<Comparisons> | undefined;
  const load = () => (loading ??= import('./comparisons.ts').then((module) => new module.Comparisons(parts)));
  return routes()
    .openapi(read, async (context) => context.json({ comparison: (await load()).latest }, 200))
    .openapi(start, async (context) =>
      context.json({ comparison: await (await load()).start(context.req.valid('json')) }, 200),
    )
    .openapi(stop, async (context) => {
      await (await load()).stop();
      return context.json(OK, 200);
    });
}

const MOST_SESSIONS = 100;

/** The environments that are being played over HTTP. One too many pushes out the one that has waited longest. */
export class Sessions {
  /** In the order of their last use. */
  readonly #environments = new Map<string, Environment>();

  add(environment: Environment): string {
    const id = randomUUID();
    this.#environments.set(id, environment);
    for (const stale of [...this.#environments.keys()].slice(0, -MOST_SESSIONS)) this.#environments.delete(stale);
    return id;
  }

  get(id: string): Environment {
    const environment = this.remove(id);
    this.#environments.set(id, environment);
    return environment;
  }

  remove(id: string): Environment {
    const environment = this.#environments.get(id);
    if (!environment) {
      const advice = `Only the ${MOST_SESSIONS} last used are kept, until Rapport closes. Create another.`;
      throw new RapportError('NOT_FOUND', `There is no gym session "${excerpt(id, 80)}". ${advice}`);
    }
    this.#environments.delete(id);
    return environment;
  }
}

const loadRegistry = () => import('./registry.ts');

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
