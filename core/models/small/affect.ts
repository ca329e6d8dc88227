import { clamp } from '../../platform/numbers.ts';
import { type Emotion, type SparseScores, strongest } from './emotions.ts';

/** Each emotion's valence, arousal and the word for a mood that it leads. Model-chosen, on the circumplex of affect. */
const PLACES: Record<Emotion, readonly [valence: number, arousal: number, word: string]> = {
  admiration: [0.7, 0.5, 'impressed'],
  amusement: [0.8, 0.6, 'amused'],
  anger: [-0.85, 0.9, 'angry'],
  annoyance: [-0.55, 0.6, 'annoyed'],
  approval: [0.5, 0.3, 'pleased'],
  caring: [0.4, 0.35, 'caring'],
  confusion: [-0.15, 0.45, 'puzzled'],
  curiosity: [0.3, 0.55, 'curious'],
  desire: [0.4, 0.6, 'wistful'],
  disappointment: [-0.6, 0.3, 'let down'],
  disapproval: [-0.5, 0.45, 'doubtful'],
  disgust: [-0.8, 0.65, 'put off'],
  embarrassment: [-0.45, 0.55, 'embarrassed'],
  excitement: [0.8, 0.95, 'excited'],
  fear: [-0.8, 0.9, 'afraid'],
  gratitude: [0.8, 0.35, 'grateful'],
  grief: [-0.95, 0.35, 'grieving'],
  joy: [0.95, 0.7, 'happy'],
  love: [0.95, 0.5, 'affectionate'],
  nervousness: [-0.5, 0.8, 'nervous'],
  optimism: [0.65, 0.5, 'hopeful'],
  pride: [0.75, 0.6, 'proud'],
  realization: [0.1, 0.45, 'thoughtful'],
  relief: [0.6, 0.15, 'relieved'],
  remorse: [-0.55, 0.3, 'sorry'],
  sadness: [-0.8, 0.25, 'sad'],
  surprise: [0.15, 0.85, 'surprised'],
  neutral: [0, 0, 'calm'],
};

/** Under this the strongest emotion is too faint to name the mood. */
export const BASELINE_BELOW = 0.1;

/** A mood in a few numbers. */
export interface Affect {
  /** From −1, unpleasant, to 1. */
  valence: number;
  /** From 0, still, to 1. */
  arousal: number;
  /** The strongest emotion's score. */
  intensity: number;
  leading: Emotion;
  label: string;
  /** How clearly the label stands out from the rest of the mood. */
  confidence: number;
}

export function moodWord(emotion: Emotion): string {
  return PLACES[emotion][2];
}

/** Caring is warm too, but it is the one good feeling that belongs beside someone's pain. */
export function isPleasant(emotion: Emotion): boolean {
  return emotion !== 'caring' && PLACES[emotion][0] > 0;
}

export function affectOf(mood: SparseScores): Affect {
  const present = strongest(mood);
  const [strongestEmotion, intensity] = present[0] ?? ['neutral', 0];
  const total = present.reduce((sum, [, score]) => sum + score, 0);
  // A weighted mean that shrinks to 0 as the mood empties.
  const along = (axis: 0 | 1) =>
    present.reduce((sum, [emotion, score]) => sum + score * PLACES[emotion][axis], 0) / Math.max(1, total);
  const atBaseline = intensity < BASELINE_BELOW;
  const leading = atBaseline ? 'neutral' : strongestEmotion;
  return {
    valence: clamp(along(0), -1),
    arousal: clamp(along(1)),
    intensity,
    leading,
    label: moodWord(leading),
    confidence: atBaseline ? clamp(1 - total) : intensity / total,
  };
}
