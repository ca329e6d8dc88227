import { z } from 'zod';
import { CARD_LIMITS, cardSchema, lorebookSchema, spriteSchema } from './card.ts';

const between = (lowest: number, highest: number) => z.number().min(lowest).max(highest);
const leaning = between(0, 1).default(0.5);
const text = (longest: number) => z.string().trim().max(longest);

export const RESONANCE_STYLES = ['brevity', 'enthusiasm', 'candour', 'casual', 'curiosity', 'humour'] as const;
export type ResonanceStyle = (typeof RESONANCE_STYLES)[number];

export const FACES = ['round', 'square', 'spark', 'leaf', 'cloud', 'drop'] as const;

export const emotionalConfigSchema = z.object({
  /** How strongly a message moves the mood. */
  volatility: between(0, 2),
  /** How much of each emotion is gone after a turn. */
  decay: between(0, 1),
  /** How far warmth and remorse wipe out hard feelings. */
  forgiveness: between(0, 3),
  /** The most that one message can add to an emotion. */
  maxDelta: between(0, 1),
});

/** The numbers of a persona that the relationship's rules read. The ledger stores them, in this order. */
export const temperamentSchema = z.object({
  config: emotionalConfigSchema,
  socialOpenness: between(0, 1),
  trustThreshold: between(0, 1),
  /** How far the style may move for one user. At 0 it never does. */
  adaptability: between(0, 1),
});
export type Temperament = z.infer<typeof temperamentSchema>;
const temperament = temperamentSchema.shape;

export const STYLE_AXES = ['directness', 'warmth', 'playfulness'] as const;
export type StyleAxis = (typeof STYLE_AXES)[number];

export const backstoryMemorySchema = z.object({
  memoryText: text(4_000).min(1),
  tags: z.array(text(100)).max(50).default([]),
});

export const MAX_BACKSTORY_MEMORIES = 5_000;
const statement = text(100_000);

/** Any persona, as it is stored. */
export const personaSchema = z.object({
  key: text(100).min(1).optional(),
  name: text(CARD_LIMITS.nameLength).min(1),
  /** One line for lists. It does not reach the prompt. */
  tagline: text(200).default(''),
  coreDrive: statement.default(''),
  coreOpinion: statement.default(''),
  speakingStyle: statement.default(''),
  /** Samples of the voice, as `{{user}}:` and `{{char}}:` lines. */
  exampleDialogue: statement.default(''),
  greeting: text(CARD_LIMITS.greetingLength).default(''),
  alternateGreetings: z.array(text(CARD_LIMITS.greetingLength)).max(CARD_LIMITS.greetings).default([]),
  card: cardSchema.nullable().default(null),
  lorebook: lorebookSchema.prefault({}),
  sprites: z.array(spriteSchema).max(CARD_LIMITS.sprites).default([]),
  /** Things a user might say first, offered in an empty chat. */
  starters: z.array(text(200).min(1)).max(6).default([]),
  avatar: z
    .object({
      hue: between(0, 360).default(28),
      face: z.enum(FACES).default('round'),
      /** The id of a stored picture, shown instead of the drawn face. */
      picture: text(64).nullable().default(null),
    })
    .prefault({}),
  backstory: z.array(backstoryMemorySchema).max(MAX_BACKSTORY_MEMORIES).default([]),
  resonance: z
    .object({
      styles: z.array(z.enum(RESONANCE_STYLES)).default([]),
      topics: z.array(text(100).min(1)).max(100).default([]),
    })
    .prefault({}),
  traits: z
    .object({
      openness: leaning,
      conscientiousness: leaning,
      extraversion: leaning,
      agreeableness: leaning,
      neuroticism: leaning,
    })
    .prefault({}),
  values: z.object({ care: leaning, autonomy: leaning, exploration: leaning, stability: leaning }).prefault({}),
  style: z.object({ directness: leaning, warmth: leaning, playfulness: leaning }).prefault({}),
  adaptability: temperament.adaptability.default(0.5),
  /** The strongest that any feeling is shown. */
  intensityCap: between(0, 1).default(1),
  config: emotionalConfigSchema,
  socialOpenness: temperament.socialOpenness.default(0.5),
  trustThreshold: temperament.trustThreshold.default(0.5),
});

/** With no card to describe it, a persona needs a drive, an opinion and a style. */
export const cardlessPersonaSchema = personaSchema.extend({
  coreDrive: statement.min(1),
  coreOpinion: statement.min(1),
  speakingStyle: statement.min(1),
});

export type PersonaInput =
  z.input<typeof cardlessPersonaSchema> | (z.input<typeof personaSchema> & { card: z.input<typeof cardSchema> });
export type Persona = z.output<typeof personaSchema> & { key: string };
export type BackstoryMemory = z.output<typeof backstoryMemorySchema>;
