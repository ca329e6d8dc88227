import { z } from 'zod';

/** Where to find a person to talk to. It is made in code and owes nothing to a persona or a model. */
export const helpCardSchema = z.object({
  title: z.string(),
  message: z.string(),
  /** An ISO 3166 code. Null where Rapport lists no line. */
  region: z.string().nullable(),
  lines: z.array(z.object({ name: z.string(), phone: z.string(), takesTexts: z.boolean() })),
  emergency: z.string(),
  directory: z.object({ name: z.string(), url: z.string() }),
});
export type HelpCard = z.infer<typeof helpCardSchema>;
