import { asksToRemember, givesInstruction } from '../../../language/instructions.ts';
import { isSmallTalk } from '../../../language/small-talk.ts';
import { type Emotion, type EmotionScores, strongest } from '../../../models/small/emotions.ts';

export const EPISODE_TYPES = ['flashbulb', 'emotional', 'explicit', 'procedural'] as const;
export type EpisodeType = (typeof EPISODE_TYPES)[number];

export interface EpisodeTraits {
  type: EpisodeType;
  importance: number;
}

const FLASHBULB_ABOVE = 0.8;
const EMOTIONAL_ABOVE = 0.7;
/** The user asked for these to be kept, whatever they felt. */
const ASKED_IMPORTANCE = 0.7;
/** A question scores high on these without being a moment in anyone's life. */
const UNMOVING: readonly Emotion[] = ['neutral', 'curiosity', 'confusion', 'approval'];

/** The strongest feeling in a message. */
export function feelingOf(scores: EmotionScores): { emotion: Emotion; intensity: number } {
  const [emotion, intensity] = strongest(scores).find(([name]) => !UNMOVING.includes(name)) ?? ['neutral', 0];
  return { emotion, intensity };
}

/** Whether a user's message is a key moment. "Thanks!" is strongly felt and still none. */
export function episodeOf(text: string, intensity: number): EpisodeTraits | null {
  if (isSmallTalk(text)) return null;
  // An instruction that is given in anger still has to be followed.
  if (givesInstruction(text)) return { type: 'procedural', importance: ASKED_IMPORTANCE };
  if (intensity > FLASHBULB_ABOVE) return { type: 'flashbulb', importance: intensity };
  if (intensity > EMOTIONAL_ABOVE) return { type: 'emotional', importance: intensity };
  return asksToRemember(text) ? { type: 'explicit', importance: ASKED_IMPORTANCE } : null;
}
