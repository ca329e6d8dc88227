import { HOUR_MS } from '../../../language/time.ts';
import { isPleasant } from '../../../models/small/affect.ts';
import { EMOTIONS, type Emotion, entriesOf, type SparseScores, sumOf } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import type { Tier } from './trust.ts';

/** Love and gratitude are not here: the bereaved are full of both. */
const GLADNESS: readonly Emotion[] = ['joy', 'excitement', 'pride', 'relief'];
const PLEASANT = EMOTIONS.filter(isPleasant);

/** How much pain each is, beside sadness. Irritation is pain only in someone who is venting or confiding. */
const UNEASE: SparseScores = { fear: 1, nervousness: 0.7, disappointment: 0.7, embarrassment: 0.5 };
const IRRITATION: SparseScores = { anger: 0.7, disgust: 0.5, annoyance: 0.3 };

const DISTRESS_RULES = {
  /** Less pain than this is none. It takes more where the stance does not speak of trouble. */
  painFrom: { troubled: 0.15, other: 0.3 },
  /** From here it ends joy wholly. */
  fullPain: 0.4,
  /** What venting or confiding implies when it is flatly worded. */
  impliedPain: 0.2,
  /** From this much disclosure, a confidence with remorse in it is guilt and no mere "sorry". */
  guiltFrom: 0.3,
  goodNewsFrom: 0.3,
  /** After full distress a tier waits for this many calmer messages, or for a pause this long. */
  waitMessages: 2,
  waitMs: HOUR_MS,
} as const;

const worstOf = (scores: SparseScores, weights: SparseScores) =>
  Math.max(...entriesOf(weights).map(([emotion, weight]) => weight * (scores[emotion] ?? 0)));

interface Said {
  scores: SparseScores;
  disclosure: number;
  inCrisis?: boolean;
}

/** How troubled the user is, from 0 to 1. Gladness offsets all but grief, and a laugh all but grief and sadness. */
export function distressOf({ scores, disclosure, inCrisis }: Said, stance: Stance): number {
  if (inCrisis) return 1;
  const rules = DISTRESS_RULES;
  const { grief = 0, sadness = 0, amusement = 0, remorse = 0 } = scores;
  const isTroubled = stance === 'confiding' || stance === 'venting';
  // The emotion model hears sadness in every "sorry".
  const apology = stance === 'confiding' && disclosure >= rules.guiltFrom ? 0 : remorse;
  const offset = sumOf(scores, GLADNESS) + apology;
  const pain = Math.max(
    grief,
    sadness - offset,
    worstOf(scores, isTroubled ? { ...UNEASE, ...IRRITATION } : UNEASE) - offset - amusement,
    isTroubled ? rules.impliedPain - sumOf(scores, PLEASANT) - apology : 0,
  );
  return pain < rules.painFrom[isTroubled ? 'troubled' : 'other'] ? 0 : clamp(pain / rules.fullPain);
}

/** Whether a message is glad enough to outweigh whatever worry is in it. */
export function isGoodNews(scores: SparseScores, distress: number): boolean {
  return distress === 0 && sumOf(scores, GLADNESS) >= DISTRESS_RULES.goodNewsFrom;
}

/** Keeps the tier from rising at a bad moment. What is earned meanwhile shows when it ends. */
export interface TierHold {
  tier: Tier;
  /** How many more messages without distress it outlasts. */
  messagesLeft: number;
}

interface Turn {
  /** The tier before the message. */
  tier: Tier;
  stance: Stance;
  distress: number;
  pauseMs: number;
}

export function holdAfter(hold: TierHold | undefined, { tier, stance, distress, pauseMs }: Turn): TierHold | undefined {
  const left = hold && pauseMs < DISTRESS_RULES.waitMs ? hold.messagesLeft : 0;
  if (distress > 0) return { tier, messagesLeft: distress === 1 ? DISTRESS_RULES.waitMessages : left };
  if (!hold) return undefined;
  // An insult must not be what lets a tier through.
  if (stance === 'hostile') return { tier, messagesLeft: left };
  return left > 0 ? { ...hold, messagesLeft: left - 1 } : undefined;
}
