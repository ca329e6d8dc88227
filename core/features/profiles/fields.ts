import { z } from 'zod';

export const DEFAULT_USER_ID = 'default_user';
export const userIdSchema = z.string().min(1).max(200).regex(/\S/, 'must not be blank');

/** Whose data a request is about. A route takes them in its JSON body if it has one, and otherwise in its query. */
export const pairFields = z.object({
  personaKey: z.string().min(1).optional().describe('By default, the persona that was last switched to'),
  userId: userIdSchema.optional().describe(`By default, ${DEFAULT_USER_ID}`),
});
