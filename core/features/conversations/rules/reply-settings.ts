import { z } from 'zod';

export const REPLY_LENGTHS = ['match', 'short', 'long'] as const;
export const THOUGHT_MODES = ['auto', 'on', 'off'] as const;

/** How one companion replies to one user. */
export const replySettingsSchema = z.object({
  length: z.enum(REPLY_LENGTHS).describe('`match` follows the size of each message'),
  temperature: z.number().min(0).max(2).nullable().describe('Null leaves it to the model and the system'),
  thought: z.enum(THOUGHT_MODES).describe('`auto` keeps it where it costs neither quality nor much waiting'),
  replyLanguage: z
    .string()
    .trim()
    .regex(/^\p{L}[\p{L}\p{M} ()'-]{1,39}$/u, 'must be the name or the code of a language')
    .nullable()
    .describe('A name or a code, such as Spanish or es. Null or `auto` follows the user'),
});
export type ReplySettings = z.infer<typeof replySettingsSchema>;

export const DEFAULT_REPLY_SETTINGS: ReplySettings = {
  length: 'match',
  temperature: null,
  thought: 'auto',
  replyLanguage: null,
};
