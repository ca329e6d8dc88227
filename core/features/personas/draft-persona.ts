import { z } from 'zod';
import { completeJson } from '../../models/chat/complete.ts';
import type { LanguageModel } from '../../models/chat/language-model.ts';
import { parsePersona } from './parse-persona.ts';
import type { Temperament } from './rules/persona.ts';
import { FACES, type Persona, RESONANCE_STYLES } from './rules/persona.ts';

const sentence = z.string().trim().min(1).max(300);

/** Models pick from words far more reliably than they pick numbers. */
const TEMPERS = {
  steady: { volatility: 0.4, decay: 0.1, forgiveness: 2, maxDelta: 0.2 },
  lively: { volatility: 0.9, decay: 0.06, forgiveness: 1.5, maxDelta: 0.3 },
  fiery: { volatility: 1.5, decay: 0.04, forgiveness: 0.8, maxDelta: 0.5 },
} satisfies Record<string, Temperament['config']>;

const WARMTHS = {
  guarded: { socialOpenness: 0.3, trustThreshold: 0.7 },
  friendly: { socialOpenness: 0.55, trustThreshold: 0.5 },
  affectionate: { socialOpenness: 0.85, trustThreshold: 0.3 },
} satisfies Record<string, Partial<Temperament>>;

const draftSchema = z.object({
  name: z.string().trim().min(1).max(40),
  coreDrive: sentence,
  coreOpinion: sentence,
  speakingStyle: sentence,
  greeting: sentence,
  memories: z.array(sentence).max(4).catch([]),
  temper: z.enum(['steady', 'lively', 'fiery']).catch('lively'),
  warmth: z.enum(['guarded', 'friendly', 'affectionate']).catch('friendly'),
  likes: z.enum(RESONANCE_STYLES).catch('candour'),
});

const INSTRUCTIONS = `Invent a character for a chat companion from the user's description. Answer in JSON with:
name; coreDrive (one sentence: what they want most); coreOpinion (one sentence: what they firmly believe);
speakingStyle (one sentence: how they talk); greeting (their first words); memories (three short first-person memories);
temper (${Object.keys(TEMPERS).join(', ')}); warmth (${Object.keys(WARMTHS).join(', ')}); likes (${RESONANCE_STYLES.join(', ')}).`;

/** Has a model write a persona from one line. Nothing is saved. */
export async function draftPersona(model: LanguageModel, description: string, signal?: AbortSignal): Promise<Persona> {
  const { memories, temper, warmth, likes, ...words } = await completeJson(
    model,
    {
      system: INSTRUCTIONS,
      messages: [{ role: 'user', text: description }],
      temperature: 0.8,
      maxOutputTokens: 900,
      reasoning: false,
      purpose: 'background',
      signal,
    },
    draftSchema,
  );
  const seed = [...words.name].reduce((sum, character) => sum * 7 + character.charCodeAt(0), 0) % 360;
  return parsePersona({
    ...words,
    ...WARMTHS[warmth],
    tagline: description.slice(0, 200),
    config: TEMPERS[temper],
    avatar: { hue: seed, face: FACES[seed % FACES.length] },
    resonance: { styles: [likes] },
    backstory: memories.map((memoryText) => ({ memoryText })),
  });
}
