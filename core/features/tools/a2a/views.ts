import { z } from 'zod';

const personaKeys = z.array(z.string());

export const publishingSettingsSchema = z.object({
  enabled: z.boolean(),
  /** 0 picks a free one, which is then kept. */
  port: z.number().int().min(0).max(65_535),
  /** The card at the server's root is the first one's. */
  personaKeys,
});

export const publishingSchema = publishingSettingsSchema.extend({
  /** Where each published persona is served now. */
  agents: z.array(z.object({ personaKey: z.string(), url: z.string() })),
  /** Why nothing is served although publishing is on. */
  problem: z.string().nullable(),
});
export type PublishingView = z.infer<typeof publishingSchema>;

export const invitationSchema = z.object({
  /** Also the visitor's userId. */
  id: z.string(),
  name: z.string(),
  revoked: z.boolean(),
  lastVisitAt: z.iso.datetime().nullable(),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const peerSchema = z.object({
  id: z.string(),
  url: z.string(),
  name: z.string(),
  description: z.string(),
  skills: z.array(z.object({ name: z.string(), description: z.string() })),
  /** What went wrong at the last contact. Null if all was well. */
  problem: z.string().nullable(),
  contactedAt: z.iso.datetime(),
  /** The personas that may consult it. */
  personaKeys,
  /** Who has said that it may be consulted without asking. */
  alwaysAllowed: z.array(z.object({ personaKey: z.string(), userId: z.string() })),
});
export type PeerView = z.infer<typeof peerSchema>;

function isPlainAddress(text: string): boolean {
  const url = URL.parse(text);
  return url !== null && /^https?:$/.test(url.protocol) && `${url.username}${url.password}${url.search}` === '';
}

export const peerChangesSchema = z.object({
  /** Sent as a bearer token. Empty for none. */
  token: z
    .string()
    .trim()
    .max(8_000)
    .regex(/^[!-~]*$/, 'must be one word of ASCII characters, without "Bearer"')
    .optional(),
  personaKeys: personaKeys.optional(),
});
export type PeerChanges = z.infer<typeof peerChangesSchema>;

export const newPeerSchema = peerChangesSchema.extend({
  /** It is stored and shown, so it may carry no secret. */
  url: z
    .string()
    .trim()
    .max(2_000)
    .refine(isPlainAddress, 'must begin with http:// or https://, and hold no password or query'),
});
export type NewPeer = z.infer<typeof newPeerSchema>;
