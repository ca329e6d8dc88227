import { type Emotion, entriesOf, type SparseScores, sumOf } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';

export const APPRAISAL_MODES = ['empathic', 'mirror'] as const;
export type AppraisalMode = (typeof APPRAISAL_MODES)[number];

export const ANGRY_EMOTIONS: readonly Emotion[] = ['anger', 'annoyance', 'disapproval', 'disgust'];
export const NEGATIVE_EMOTIONS: readonly Emotion[] = [
  ...ANGRY_EMOTIONS,
  'disappointment',
  'embarrassment',
  'fear',
  'grief',
  'nervousness',
  'remorse',
  'sadness',
];

/** A stance is evidence in itself: a flatly worded insult or confidence still stirs this much. */
const LEAST_STIRRED = 0.5;
const SADNESS_IN_SYMPATHY: Record<Exclude<Stance, 'hostile'>, number> = {
  confiding: 0.3,
  venting: 0.2,
  neutral: 0.15,
  warm: 0,
};

/** How hard a hostile message hits, from 0.5 to 1. */
export function hostilityOf(scores: SparseScores): number {
  return clamp(sumOf(scores, ANGRY_EMOTIONS), LEAST_STIRRED);
}

/** Turns what the user feels into what that stirs in the companion. */
export function appraise(scores: SparseScores, stance: Stance, mode: AppraisalMode): SparseScores {
  if (mode === 'mirror') return scores;
  if (stance === 'hostile') {
    const hostility = hostilityOf(scores);
    return { annoyance: 0.7 * hostility, sadness: 0.6 * hostility, anger: 0.5 * hostility };
  }
  const shared: SparseScores = Object.fromEntries(
    entriesOf(scores).filter(([emotion]) => !NEGATIVE_EMOTIONS.includes(emotion)),
  );
  const distress = clamp(
    sumOf(scores, NEGATIVE_EMOTIONS),
    stance === 'confiding' || stance === 'venting' ? LEAST_STIRRED : 0,
  );
  const appraised: SparseScores = {
    ...shared,
    caring: Math.max(shared.caring ?? 0, distress),
    sadness: SADNESS_IN_SYMPATHY[stance] * distress,
  };
  if (stance !== 'warm') return appraised;
  // Being thanked, praised or loved is a pleasure, whatever else it is.
  const pleasure =
    0.6 * clamp(sumOf(scores, ['gratitude', 'admiration', 'love', 'excitement', 'pride']), LEAST_STIRRED);
  return { ...appraised, joy: Math.max(shared.joy ?? 0, pleasure) };
}
