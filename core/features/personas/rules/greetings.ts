import type { ZonedTime } from '../../../language/time.ts';
import { CARD_LIMITS } from './card.ts';
import { expandMacros, macroContext } from './macros.ts';
import type { Persona } from './persona.ts';

/** The greeting and its alternates as they are written. */
export function writtenGreetings({ greeting, alternateGreetings }: Persona): string[] {
  return [greeting, ...alternateGreetings].filter((text) => text !== '');
}

/** The ways in which a persona can open a chat with this user, the usual one first. */
export function greetingsFor(persona: Persona, userName: string | null, time: ZonedTime): string[] {
  const context = macroContext(persona, userName, time);
  return writtenGreetings(persona)
    .map((text) => expandMacros(text, context).slice(0, CARD_LIMITS.greetingLength))
    .filter((text) => text !== '');
}
