import { z } from 'zod';

export const CARD_LIMITS = {
  nameLength: 100,
  textLength: 500_000,
  greetingLength: 32_000,
  greetings: 500,
  loreEntries: 20_000,
  sprites: 200,
} as const;

const prose = z.string().trim().max(CARD_LIMITS.textLength).default('');
const words = z.array(z.string().trim().min(1)).default([]);
const count = z.int().min(0).nullable().default(null);
/** What other apps wrote and Rapport does not edit. It is JSON text, so that no parser or editor on its way alters it. */
const unknownFields = z.string().default('');

/** What a character card says beyond a name and greetings. Its text may hold macros. */
export const cardSchema = z.object({
  /** Stands for `{{char}}` instead of the name. */
  nickname: z.string().trim().max(CARD_LIMITS.nameLength).default(''),
  description: prose,
  personality: prose,
  scenario: prose,
  exampleDialogue: prose,
  systemPrompt: prose,
  postHistoryInstructions: prose,
  /** SillyTavern's "character's note". Like the post-history instructions, it goes with the last message. */
  characterNote: prose,
  /** These four are for people, and never reach a prompt. */
  creatorNotes: prose,
  creator: prose,
  characterVersion: prose,
  tags: words,
  unknownFields,
});
export type Card = z.output<typeof cardSchema>;

/** How many of the secondary keys must be there, in the order of SillyTavern's `selectiveLogic`. */
export const LORE_LOGICS = ['any', 'notAll', 'none', 'all'] as const;

export const loreEntrySchema = z.object({
  /** A title, which never reaches a prompt. */
  comment: prose,
  keys: words,
  /** It may begin with `@@decorator` lines. */
  content: prose,
  enabled: z.boolean().default(true),
  /** Whether it applies with no key. */
  constant: z.boolean().default(false),
  /** Whether the secondary keys count. */
  selective: z.boolean().default(true),
  secondaryKeys: words,
  logic: z.enum(LORE_LOGICS).default('any'),
  caseSensitive: z.boolean().default(false),
  wholeWords: z.boolean().default(true),
  /** Lower comes earlier in the prompt. */
  order: z.number().default(100),
  /** Over budget, the lowest goes first. Without one, `order` stands in. */
  priority: z.number().nullable().default(null),
  /** In place of the book's. */
  scanDepth: count,
  /** The percentage of matches on which it applies. */
  probability: z.number().min(0).max(100).default(100),
  /** Whether other entries cannot set it off, and whether it cannot set off others. */
  excludeRecursion: z.boolean().default(false),
  preventRecursion: z.boolean().default(false),
  unknownFields,
});
export type LoreEntry = z.output<typeof loreEntrySchema>;

/** For a book that does not say. */
export const LORE_DEFAULTS = { scanDepth: 2, tokenBudget: 2_048 } as const;

export const lorebookSchema = z.object({
  name: prose,
  /** How many of the latest messages are searched for keys. */
  scanDepth: count,
  tokenBudget: count,
  /** Whether one entry's text can set off another. */
  recursive: z.boolean().default(false),
  entries: z.array(loreEntrySchema).max(CARD_LIMITS.loreEntries).default([]),
  unknownFields,
});
export type Lorebook = z.output<typeof lorebookSchema>;

/** A picture for a feeling. `picture` is the id of a stored one. */
export const spriteSchema = z.object({
  name: z.string().trim().min(1).max(CARD_LIMITS.nameLength),
  picture: z.string().max(64),
});
export type Sprite = z.output<typeof spriteSchema>;
