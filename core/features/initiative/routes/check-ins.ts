import { createRoute, z } from '@hono/zod-openapi';
import { body, idParameter, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import { DEFAULT_USER_ID, userIdSchema } from '../../profiles/index.ts';
import type { Initiative } from '../initiative.ts';
import { checkInSettingsSchema } from '../rules/check-in-gates.ts';
import { checkInStatusSchema } from '../views.ts';

const tags = ['Care'];
const query = z.object({ userId: userIdSchema.default(DEFAULT_USER_ID) });

const status = createRoute({
  method: 'get',
  path: '/check-ins',
  tags,
  summary: 'A user’s check-in settings, and what would stop a check-in now',
  request: { query },
  responses: responds(checkInStatusSchema),
});

const configure = createRoute({
  method: 'patch',
  path: '/check-ins',
  tags,
  summary: 'Switch check-ins on or off, or set the quiet hours or the daily cap',
  request: { body: body(checkInSettingsSchema.partial().extend(query.shape).strict()) },
  responses: responds(checkInStatusSchema),
});

const dismiss = createRoute({
  method: 'post',
  path: '/check-ins/{id}/dismiss',
  tags,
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
