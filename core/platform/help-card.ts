import { z } from 'zod';

/** Where to find a person to talk to. It is made in code and owes nothing to a persona or a model. */
export const helpCardSchema = z.object({
  /** Whether the user may harm themselves, or is in danger from someone else. */
  about: z.enum(['self-harm', 'danger']),
  /** The ISO 639-1 code of the card's words. */
  language: z.string(),
  title: z.string(),
  message: z.string(),
  /** An ISO 3166 code. Null where Rapport lists no line. */
  region: z.string().nullable(),
  /** `action` is "Call" or "Call or text". */
  lines: z.array(z.object({ name: z.string(), phone: z.string(), takesTexts: z.boolean(), action: z.string() })),
  emergency: z.string(),
  directory: z.object({ name: z.string(), url: z.string(), description: z.string() }),
  /** Sent as a message, these very words end the crisis. */
  mistake: z.string(),
});
export type HelpCard = z.infer<typeof helpCardSchema>;
