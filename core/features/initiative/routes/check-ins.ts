import { createRoute, z } from '@hono/zod-openapi';
import type { Core } from '../../../open-core.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import { REGION_CHOICES } from '../../care/rules/help-lines.ts';
import { DEFAULT_USER_ID, userIdSchema } from '../../profiles/profiles.ts';
import { checkInSettingsSchema } from '../rules/check-in-gates.ts';
import { careViewSchema, checkInStatusSchema } from '../views.ts';

const tags = ['Care'];
const query = z.object({ userId: userIdSchema.default(DEFAULT_USER_ID) });

const care = createRoute({
  method: 'get',
  path: '/care',
  tags,
  summary: 'The region, and the help card that is shown there',
  responses: responds(careViewSchema),
});

const setRegion = createRoute({
  method: 'patch',
  path: '/care',
  tags,
  summary: 'Choose the region of the help card',
  request: { body: body(z.object({ region: z.enum(REGION_CHOICES) })) },
  responses: responds(careViewSchema),
});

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

export function careRoutes(core: Core) {
  const { checkIns } = core;
  return routes()
    .openapi(care, (context) => context.json(core.care.view(), 200))
    .openapi(setRegion, (context) => context.json(core.care.setRegion(context.req.valid('json').region), 200))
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
