export {
  CARD_LIMITS,
  type Card,
  cardSchema,
  LORE_DEFAULTS,
  LORE_LOGICS,
  type Lorebook,
  type LoreEntry,
  type Sprite,
} from './card.ts';
export { drawFrom } from './chance.ts';
export { greetingsFor, writtenGreetings } from './greetings.ts';
export { patternOf, splitKeys } from './keys.ts';
export { type AppliedLore, isLoreId, loreText, triggeredLore } from './lore.ts';
export { expandMacros, type MacroContext, macroContext } from './macros.ts';
export { Patterns } from './patterns.ts';
export {
  type BackstoryMemory,
  emotionalConfigSchema,
  FACES,
  MAX_BACKSTORY_MEMORIES,
  type Persona,
  type PersonaInput,
  personaSchema,
  type ResonanceStyle,
  STYLE_AXES,
  type StyleAxis,
  type Temperament,
  temperamentSchema,
} from './persona.ts';
export { personaText } from './persona-text.ts';
export { emotionOfSprite } from './sprites.ts';
