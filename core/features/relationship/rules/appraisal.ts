import {
  type Emotion,
  type EmotionScores,
  entriesOf,
  mapEmotions,
  type SparseScores,
  strongest,
  sumOf,
} from '../../../models/small/emotions.ts';
import type { Reading, Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import { isGoodNews } from './distress.ts';

export const APPRAISAL_MODES = ['empathic', 'mirror'] as const;
export type AppraisalMode = (typeof APPRAISAL_MODES)[number];

const ANGRY_EMOTIONS: readonly Emotion[] = ['anger', 'annoyance', 'disapproval', 'disgust'];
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

/** With the least that is stirred, this still brings a persona of volatility 0.5 to a feeling that shapes its reply. */
const MAIN_RESPONSE = 0.8;
/** Worry beside good news stirs at most this share of the strongest good feeling. */
const CARING_IN_GOOD_NEWS = 0.25;

/** How hard a hostile message hits, from 0.5 to 1. */
export function hostilityOf(scores: SparseScores): number {
  return clamp(sumOf(scores, ANGRY_EMOTIONS), LEAST_STIRRED);
}

/** Turns what the user feels into what that stirs in the companion. */
export function appraise(scores: SparseScores, stance: Stance, mode: AppraisalMode, distress: number): SparseScores {
  if (mode === 'mirror') return scores;
  if (stance === 'hostile') {
    const hostility = hostilityOf(scores);
    return { annoyance: MAIN_RESPONSE * hostility, sadness: 0.6 * hostility, anger: 0.5 * hostility };
  }
  const shared: SparseScores = Object.fromEntries(
    entriesOf(scores).filter(([emotion]) => !NEGATIVE_EMOTIONS.includes(emotion)),
  );
  const sympathy = clamp(
    sumOf(scores, NEGATIVE_EMOTIONS),
    stance === 'confiding' || stance === 'venting' ? LEAST_STIRRED : 0,
  );
  const isGlad = isGoodNews(scores, distress);
  const mostCaring = isGlad ? CARING_IN_GOOD_NEWS * (strongest(shared)[0]?.[1] ?? 0) : 1;
  const appraised: SparseScores = {
    ...shared,
    caring: Math.max(shared.caring ?? 0, Math.min(sympathy, mostCaring)),
    sadness: isGlad ? 0 : SADNESS_IN_SYMPATHY[stance] * sympathy,
  };
  if (stance !== 'warm') return appraised;
  // Being thanked, praised or loved is a pleasure, whatever else it is.
  const pleasure =
    MAIN_RESPONSE * clamp(sumOf(scores, ['gratitude', 'admiration', 'love', 'excitement', 'pride']), LEAST_STIRRED);
  return { ...appraised, joy: Math.max(shared.joy ?? 0, pleasure) };
}

const isSober = (emotion: Emotion) => ['neutral', 'caring', ...NEGATIVE_EMOTIONS].includes(emotion);

export function soberScores(scores: EmotionScores): EmotionScores {
  return mapEmotions((emotion) => (isSober(emotion) ? scores[emotion] : 0));
}

/**
 * A message in a crisis is a confidence, and nothing in it is pleasant. The emotion model hears desire in
 * "I want to" and gratitude in a farewell, which the companion would otherwise share and keep as a key moment.
 */
export function soberReading(reading: Reading): Reading {
  return {
    ...reading,
    scores: soberScores(reading.scores),
    labels: reading.labels.filter(isSober),
    stance: reading.stance === 'venting' ? 'venting' : 'confiding',
  };
}
