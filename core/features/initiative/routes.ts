import { createRoute, z } from '@hono/zod-openapi';
import { SUBJECTS } from '../../language/subjects.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import type { Profiles } from '../profiles/index.ts';
import { DEFAULT_USER_ID, pairFields, userIdSchema } from '../profiles/index.ts';
import type { Initiative } from './initiative.ts';
import { checkInSettingsSchema } from './rules/check-in-gates.ts';
import {
  agendaViewSchema,
  CONSENT_ANSWERS,
  checkInStatusSchema,
  consentViewSchema,
  goalChoiceSchema,
  goalTitleSchema,
  goalViewSchema,
  scheduleSchema,
} from './views.ts';

const tags = ['Goals'];
const query = pairFields;

const list = createRoute({
  method: 'get',
  path: '/goals',
  tags,
  summary: 'What the companion is keeping in mind or curious about, each with its score explained, and the consents',
  request: { query },
  responses: responds(agendaViewSchema),
});

const add = createRoute({
  method: 'post',
  path: '/goals',
  tags,
  summary: 'Add a goal. A title that names a time becomes a reminder or an event',
  request: { body: body(pairFields.extend({ title: goalTitleSchema })) },
  responses: responds(goalViewSchema),
});

const change = createRoute({
  method: 'patch',
  path: '/goals/{id}',
  tags,
  summary: 'Finish, pause, dismiss or reopen a goal',
  request: { params: idParameter, body: body(pairFields.extend({ status: goalChoiceSchema })) },
  responses: responds(goalViewSchema),
});

const reschedule = createRoute({
  method: 'put',
  path: '/goals/{id}/schedule',
  tags,
  summary: 'Set when a reminder comes, and how it repeats',
  request: { params: idParameter, body: body(pairFields.extend(scheduleSchema.shape)) },
  responses: responds(goalViewSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/goals/{id}',
  tags,
  summary: 'Erase a goal that was typed in',
  request: { query, params: idParameter },
  responses: responds(okSchema),
});

const consent = createRoute({
  method: 'put',
  path: '/consents/{subject}',
  tags,
  summary: 'Allow or block a sensitive subject. `ask` withdraws either',
  request: {
    params: z.object({ subject: z.enum(SUBJECTS) }),
    body: body(pairFields.extend({ answer: z.enum(CONSENT_ANSWERS) })),
  },
  responses: responds(z.object({ consents: z.array(consentViewSchema) })),
});

export function goalRoutes({ initiative: { goals }, profiles }: { initiative: Initiative; profiles: Profiles }) {
  return routes()
    .openapi(list, (context) => context.json(goals.agenda(profiles.look(context.req.valid('query'))), 200))
    .openapi(add, (context) => {
      const { title, ...named } = context.req.valid('json');
      return context.json(goals.add(profiles.meet(named), title), 200);
    })
    .openapi(change, (context) => {
      const [{ id }, { status, ...named }] = [context.req.valid('param'), context.req.valid('json')];
      return context.json(goals.setStatus(profiles.meet(named), id, status), 200);
    })
    .openapi(reschedule, (context) => {
      const [{ id }, { dueAt, repeats, ...named }] = [context.req.valid('param'), context.req.valid('json')];
      return context.json(goals.reschedule(profiles.meet(named), id, { dueAt, repeats }), 200);
    })
    .openapi(remove, async (context) => {
      await goals.remove(profiles.look(context.req.valid('query')), context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(consent, (context) => {
      const [{ subject }, { answer, ...named }] = [context.req.valid('param'), context.req.valid('json')];
      return context.json({ consents: goals.setConsent(profiles.meet(named), subject, answer) }, 200);
    });
}

const userFields = z.object({ userId: userIdSchema.default(DEFAULT_USER_ID) });

const status = createRoute({
  method: 'get',
  path: '/check-ins',
  tags: ['Care'],
  summary: 'A user’s check-in settings, and what would stop a check-in now',
  request: { query: userFields },
  responses: responds(checkInStatusSchema),
});

const configure = createRoute({
  method: 'patch',
  path: '/check-ins',
  tags: ['Care'],
  summary: 'Switch check-ins on or off, or set the quiet hours or the daily cap',
  request: { body: body(checkInSettingsSchema.partial().extend(userFields.shape).strict()) },
  responses: responds(checkInStatusSchema),
});

const dismiss = createRoute({
  method: 'post',
  path: '/check-ins/{id}/dismiss',
  tags: ['Care'],
  summary: 'Dismiss a check-in by its message’s id. Later ones become rarer',
  request: { params: idParameter },
  responses: responds(okSchema),
});

export function checkInRoutes({ checkIns }: Initiative) {
  return routes()
    .openapi(status, (context) => context.json(checkIns.status(context.req.valid('query').userId), 200))
    .openapi(configure, (context) => {
      const { userId, ...changes } = context.req.valid('json');
      return context.json(checkIns.configure(userId, changes), 200);
    })
    .openapi(dismiss, (context) => {
      checkIns.dismiss(context.req.valid('param').id);
      return context.json(OK, 200);
    });
}
