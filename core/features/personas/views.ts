import { z } from 'zod';
import { isoTime } from '../../platform/clock.ts';
import { builtInPersona } from './built-in/index.ts';
import { personaSchema } from './rules/persona.ts';
import type { PersonaVersion } from './sql.ts';

export const keyedPersonaSchema = personaSchema.required({ key: true });

export const personaViewSchema = z.object({
  persona: keyedPersonaSchema,
  version: z.number(),
  savedAt: z.iso.datetime(),
  builtIn: z.boolean(),
});
export type PersonaView = z.infer<typeof personaViewSchema>;

export function personaView({ persona, version, savedAt }: PersonaVersion): PersonaView {
  return { persona, version, savedAt: isoTime(savedAt), builtIn: builtInPersona(persona.key) !== undefined };
}

/** Enough of a persona to list it and to open a chat with it. */
export const identitySchema = keyedPersonaSchema
  .pick({ key: true, name: true, tagline: true, avatar: true, sprites: true, starters: true, intensityCap: true })
  .extend({ builtIn: z.boolean() });
export type Identity = z.infer<typeof identitySchema>;

export function identityOf(version: PersonaVersion): Identity {
  const { key, name, tagline, avatar, sprites, starters, intensityCap } = version.persona;
  return { key, name, tagline, avatar, sprites, starters, intensityCap, builtIn: personaView(version).builtIn };
}
