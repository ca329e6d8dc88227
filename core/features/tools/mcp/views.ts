import { z } from 'zod';
import { errorSchema } from '../../../platform/errors.ts';
import { serverNameSchema } from './config/entry.ts';
import { launchSchema } from './sql.ts';

export const serverViewSchema = z.object({
  id: z.string(),
  name: z.string(),
  launch: launchSchema,
  /** Confirming takes this, so that it can only be of what was shown. */
  revision: z.string(),
  /** `idle`: it starts when it is next needed. `off`: no persona may use it. */
  status: z.enum(['unconfirmed', 'off', 'idle', 'connecting', 'connected', 'failed']),
  error: errorSchema.nullable(),
  timeoutSeconds: z.number(),
  personaKeys: z.array(z.string()),
  tools: z.array(z.object({ name: z.string(), title: z.string(), description: z.string() })),
  /** The tools that run unasked for the user in question, whether or not the server offers them now. */
  alwaysAllowed: z.array(z.string()),
});
export type ServerView = z.infer<typeof serverViewSchema>;

export const logLineSchema = z.object({ id: z.number(), at: z.string(), text: z.string() });
export type LogLine = z.infer<typeof logLineSchema>;

export const serverChangeSchema = z
  .strictObject({
    name: serverNameSchema,
    /** One server's entry, whole. A null in `env` or `headers` keeps the saved value. */
    config: z.record(z.string(), z.unknown()),
    timeoutSeconds: z.int().min(1).max(3_600),
    personas: z.record(z.string(), z.boolean()),
    alwaysAllow: z.record(z.string().min(1).max(200), z.boolean()),
  })
  .partial();
export type ServerChange = z.infer<typeof serverChangeSchema>;
