import type { PersonaInput } from '../rules/persona.ts';
import { chillGenZ } from './chill-gen-z.ts';
import { hypeMan } from './hype-man.ts';
import { pragmatist } from './pragmatist.ts';
import { realist } from './realist.ts';

export const DEFAULT_PERSONA_KEY = 'THE_CHILL_GEN_Z';
export const BUILT_IN_PERSONAS: readonly PersonaInput[] = [chillGenZ, pragmatist, hypeMan, realist];

export function builtInPersona(key: string): PersonaInput | undefined {
  return BUILT_IN_PERSONAS.find((persona) => persona.key === key);
}
