import { createRoute, z } from '@hono/zod-openapi';
import type { Context } from 'hono';
import { isRecoveryCode, newRecoveryCode, passphraseSchema } from '../../platform/encryption/keys.ts';
import {
  type errorEventSchema,
  respondsWithResult,
  streamWork,
  wantsEvents,
} from '../../platform/http/event-stream.ts';
import { body, OK, okSchema, responds, routes } from '../../platform/http/route.ts';
import type { Progress } from '../../platform/workers.ts';
import type { CoreHolder } from '../core-holder.ts';
import { lockSettingsSchema, protectionSchema } from './protection.ts';

const tags = ['Encryption'];

const typed = z.string().min(1).max(1_000);
const current = typed.optional().describe('The passphrase or the recovery code, if there is a passphrase');
const secrets = z.object({
  passphrase: passphraseSchema.nullable().describe("Null leaves the key to the system's keychain"),
  recoveryCode: typed.refine(isRecoveryCode, 'must be one from /encryption/choices'),
});

const progressEvent = z.object({ type: z.literal('progress'), doneBytes: z.number(), totalBytes: z.number() });
const doneEvent = z.object({ type: z.literal('done') });
export type ConversionEvent = z.infer<typeof progressEvent | typeof doneEvent | typeof errorEventSchema>;
const converted = respondsWithResult(okSchema, [progressEvent, doneEvent]);

const view = createRoute({
  method: 'get',
  path: '/encryption',
  tags,
  summary: 'Whether the data is encrypted, and how it locks',
  responses: responds(protectionSchema),
});

const configure = createRoute({
  method: 'patch',
  path: '/encryption',
  tags,
  summary: 'Change when the app locks',
  request: { body: body(lockSettingsSchema.partial()) },
  responses: responds(protectionSchema),
});

const choices = createRoute({
  method: 'post',
  path: '/encryption/choices',
  tags,
  summary: 'A new recovery code, to be saved before it is used, and whether there is a keychain. It changes nothing',
  responses: responds(z.object({ recoveryCode: z.string(), hasKeychain: z.boolean() })),
});

const turnOn = createRoute({
  method: 'post',
  path: '/encryption/on',
  tags,
  summary: 'Encrypt the database and its backups',
  request: { body: body(secrets) },
  responses: converted,
});

const turnOff = createRoute({
  method: 'post',
  path: '/encryption/off',
  tags,
  summary: 'Make the database and its backups plain again',
  request: { body: body(z.object({ current })) },
  responses: converted,
});

const changeSecrets = createRoute({
  method: 'put',
  path: '/encryption/secrets',
  tags,
  summary: 'Change the passphrase or the recovery code',
  request: { body: body(secrets.partial().extend({ current })) },
  responses: responds(protectionSchema),
});

const lock = createRoute({
  method: 'post',
  path: '/lock',
  tags,
  summary: 'Lock the data. Every route but /unlock then answers DATA_LOCKED',
  responses: responds(okSchema),
});

const postpone = createRoute({
  method: 'post',
  path: '/lock/postpone',
  tags,
  summary: 'Start the idle time again, as every request but a GET does',
  responses: responds(okSchema),
});

const unlock = createRoute({
  method: 'post',
  path: '/unlock',
  tags,
  summary: 'Unlock the data',
  request: { body: body(z.object({ passphrase: typed.describe('Or the recovery code') })) },
  responses: responds(okSchema),
});

/** A conversion goes on if its reader leaves. */
async function convert(context: Context, work: (onProgress?: (progress: Progress) => void) => Promise<void>) {
  if (!wantsEvents(context)) return work().then(() => Response.json(OK));
  return streamWork<ConversionEvent>(async (send) => {
    await work((progress) => send({ type: 'progress', ...progress }));
    send({ type: 'done' });
  });
}

/** The one route that answers while the data is locked. */
export function unlockRoutes(holder: CoreHolder) {
  return routes().openapi(unlock, async (context) => {
    await holder.unlock(context.req.valid('json').passphrase);
    return context.json(OK, 200);
  });
}

export function protectionRoutes(holder: CoreHolder) {
  const { protection } = holder;
  return routes()
    .route('/', unlockRoutes(holder))
    .openapi(view, (context) => context.json(protection.view(), 200))
    .openapi(configure, (context) => {
      protection.configure(context.req.valid('json'));
      return context.json(protection.view(), 200);
    })
    .openapi(choices, (context) =>
      context.json({ recoveryCode: newRecoveryCode(), hasKeychain: protection.hasKeychain() }, 200),
    )
    .openapi(turnOn, (context) =>
      convert(context, (onProgress) => protection.encrypt(context.req.valid('json'), onProgress)),
    )
    .openapi(turnOff, (context) =>
      convert(context, (onProgress) => protection.decrypt(context.req.valid('json').current, onProgress)),
    )
    .openapi(changeSecrets, (context) => {
      const { current, ...changes } = context.req.valid('json');
      protection.changeSecrets(current, changes);
      return context.json(protection.view(), 200);
    })
    .openapi(lock, async (context) => {
      await protection.lock();
      return context.json(OK, 200);
    })
    .openapi(postpone, (context) => context.json(OK, 200));
}
