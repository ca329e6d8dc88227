import { createRoute, z } from '@hono/zod-openapi';
import { isoTime } from '../../../platform/clock.ts';
import { BACKUP_KINDS, type Backup } from '../../../platform/database/backup-names.ts';
import { errorSchema, RapportError } from '../../../platform/errors.ts';
import { body, idParameter, OK, okSchema, responds, routes } from '../../../platform/http/route.ts';
import type { CoreHolder } from '../../core-holder.ts';

const tags = ['Backups'];
const backupSchema = z.object({ id: z.string(), kind: z.enum(BACKUP_KINDS), at: z.iso.datetime(), bytes: z.number() });
export type BackupView = z.infer<typeof backupSchema>;

const viewOf = ({ id, kind, at, bytes }: Backup): BackupView => ({ id, kind, at: isoTime(at), bytes });

const list = createRoute({
  method: 'get',
  path: '/backups',
  tags,
  summary: 'The backups, newest first, and why the last automatic one failed if it did',
  responses: responds(
    z.object({ folder: z.string(), backups: z.array(backupSchema), failure: errorSchema.nullable() }),
  ),
});

const make = createRoute({
  method: 'post',
  path: '/backups',
  tags,
  summary: 'Make a verified backup now',
  responses: responds(backupSchema),
});

const remove = createRoute({
  method: 'delete',
  path: '/backups/{id}',
  tags,
  summary: 'Delete a backup, and with it the last copy of anything that has since been deleted',
  request: { params: idParameter },
  responses: responds(okSchema),
});

const counts = z.object({
  personas: z.int(),
  users: z.int(),
  conversations: z.int(),
  messages: z.int(),
  facts: z.int(),
  goals: z.int(),
});
const passphrase = z.string().max(1_000).optional().describe('For an encrypted backup of another data folder');

const compare = createRoute({
  method: 'post',
  path: '/backups/{id}/compare',
  tags,
  summary:
    'What restoring would lose, and what the backup holds that was deleted since. Null if the database is damaged',
  request: { params: idParameter, body: body(z.object({ passphrase })) },
  responses: responds(z.object({ comparison: z.object({ lost: counts, deleted: counts }).nullable() })),
});

const restore = createRoute({
  method: 'post',
  path: '/backups/{id}/restore',
  tags,
  summary: 'Go back to a backup. What is there now is kept first, as a safety copy',
  request: {
    params: idParameter,
    body: { ...body(z.object({ bringBackDeleted: z.boolean().optional(), passphrase })), required: false },
  },
  responses: responds(okSchema),
});

const startAfresh = createRoute({
  method: 'post',
  path: '/data/set-aside',
  tags,
  summary: 'Set a damaged database aside and start with an empty one',
  responses: responds(okSchema),
});

const deleteEverything = createRoute({
  method: 'post',
  path: '/data/delete',
  tags,
  summary: 'Delete every conversation, memory, persona, setting, backup and key',
  request: { body: body(z.object({ confirm: z.literal('delete everything') })) },
  responses: responds(okSchema),
});

/** These work whether or not the database can be opened. */
export function backupRoutes(holder: CoreHolder) {
  return routes()
    .openapi(list, (context) => {
      const { backups, state } = holder;
      const failure = state instanceof RapportError ? state.toJSON() : state.transfer.backups.failure;
      return context.json({ folder: backups.path, backups: backups.list().map(viewOf), failure }, 200);
    })
    .openapi(make, async (context) => {
      const { state } = holder;
      if (state instanceof RapportError) throw state;
      return context.json(viewOf(await state.transfer.backups.make('manual')), 200);
    })
    .openapi(remove, (context) => {
      holder.backups.delete(context.req.valid('param').id);
      return context.json(OK, 200);
    })
    .openapi(compare, async (context) => {
      const comparison = await holder.compare(context.req.valid('param').id, context.req.valid('json').passphrase);
      return context.json({ comparison }, 200);
    })
    .openapi(restore, async (context) => {
      await holder.restore(context.req.valid('param').id, context.req.valid('json'));
      return context.json(OK, 200);
    })
    .openapi(startAfresh, async (context) => {
      await holder.startAfresh();
      return context.json(OK, 200);
    })
    .openapi(deleteEverything, async (context) => {
      await holder.deleteEverything();
      return context.json(OK, 200);
    });
}
