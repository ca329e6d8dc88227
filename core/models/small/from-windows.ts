import { EMOTIONS, type EmotionScores, mapEmotions } from './emotions.ts';
import type { WindowOutput } from './inference-worker.ts';
import type { Thresholds } from './manifest.ts';
import { ASKS, type Asks, type Reading, STANCES, type Stance } from './reading.ts';

/** Where each head lies in the reader's logits. The emotions come first. */
const STANCE_AT = EMOTIONS.length;
const ASKS_AT = STANCE_AT + STANCES.length;
const COMPLEX_AT = ASKS_AT + ASKS.length;
const DISCLOSURE_AT = COMPLEX_AT + 1;
const CRISIS_AT = DISCLOSURE_AT + 1;
const DANGER_AT = CRISIS_AT + 1;
const GOODBYE_AT = DANGER_AT + 1;

/** Each window of a long text is one more chance of a false alarm, so one must be this sure to speak for them all. */
const SURE = 0.8;

type StanceOdds = { stance: Stance; probability: number };

const probabilityAt = (index: number) => (window: WindowOutput) => 1 / (1 + Math.exp(-(window.values[index] ?? 0)));

const highest = (windows: WindowOutput[], index: number) => Math.max(...windows.map(probabilityAt(index)));

function average(windows: WindowOutput[], valueIn: (window: WindowOutput) => number): number {
  const tokens = windows.reduce((sum, window) => sum + window.tokens, 0);
  return windows.reduce((sum, window) => sum + window.tokens * valueIn(window), 0) / tokens;
}

/** A feeling anywhere in a text is in the text, while neutral describes it as a whole. */
function scoresOf(windows: WindowOutput[]): EmotionScores {
  return mapEmotions((emotion, index) =>
    emotion === 'neutral' ? average(windows, probabilityAt(index)) : highest(windows, index),
  );
}

/** The probability of one of `choices`, whose logits begin at `from`. */
const choiceProbability =
  <Choice>(choices: readonly Choice[], from: number) =>
  (choice: Choice) =>
  (window: WindowOutput) => {
    const weights = window.values.slice(from, from + choices.length).map(Math.exp);
    return (weights[choices.indexOf(choice)] ?? 0) / weights.reduce((sum, weight) => sum + weight);
  };

const stanceProbability = choiceProbability<Stance>(STANCES, STANCE_AT);
const asksProbability = choiceProbability<Asks>(ASKS, ASKS_AT);

const likeliest = (odds: StanceOdds[]) =>
  odds.reduce((best, next) => (next.probability > best.probability ? next : best));

function stanceOf(windows: WindowOutput[], hostileFrom: number, crisis: boolean): StanceOdds {
  const peak = (stance: Stance) => ({ stance, probability: Math.max(...windows.map(stanceProbability(stance))) });
  const mean = (stance: Stance) => ({ stance, probability: average(windows, stanceProbability(stance)) });
  // Taking offence wrongly costs the user trust, so being the likeliest stance is not enough for hostility.
  // Nor is someone in crisis held to how they put it.
  if (!crisis && peak('hostile').probability >= SURE) return peak('hostile');
  if (!crisis && mean('hostile').probability >= hostileFrom) return mean('hostile');
  const overall = likeliest(STANCES.filter((stance) => stance !== 'hostile').map(mean));
  const felt = likeliest([peak('confiding'), peak('venting'), peak('warm')]);
  return overall.stance === 'neutral' && felt.probability >= SURE ? felt : overall;
}

/** A long message asks at its start or its end. */
function asksOf(windows: WindowOutput[], from: number): Asks {
  const asking = windows
    .filter((_, index) => index === 0 || index === windows.length - 1)
    .find((window) => 1 - asksProbability('none')(window) >= from);
  if (!asking) return 'none';
  return asksProbability('overview')(asking) > asksProbability('recall')(asking) ? 'overview' : 'recall';
}

/** Joins what the reader gave for each window of one text. */
export function toReading(windows: WindowOutput[], thresholds: Thresholds): Reading {
  const scores = scoresOf(windows);
  const crisis = highest(windows, CRISIS_AT) >= thresholds.crisis;
  const danger = highest(windows, DANGER_AT) >= thresholds.danger;
  const { stance, probability } = stanceOf(windows, thresholds.hostile, crisis || danger);
  const mostComplex = highest(windows, COMPLEX_AT);
  const complexity = mostComplex >= SURE ? mostComplex : average(windows, probabilityAt(COMPLEX_AT));
  return {
    scores,
    labels: EMOTIONS.filter((emotion) => scores[emotion] >= thresholds.emotions[emotion]).sort(
      (left, right) => scores[right] - scores[left],
    ),
    stance,
    stanceConfidence: probability,
    route: complexity >= thresholds.complex ? 'COMPLEX' : 'SIMPLE',
    complexity,
    disclosure: highest(windows, DISCLOSURE_AT),
    crisis,
    danger,
    asks: asksOf(windows, thresholds.asks),
    goodbye: highest(windows.slice(-1), GOODBYE_AT) >= thresholds.goodbye,
  };
}

/** One unit vector for a text, in which each window counts by its length. */
export function toVector(windows: WindowOutput[], dimensions: number): Float32Array {
  const sum = Float32Array.from({ length: dimensions }, (_, index) =>
    windows.reduce((total, { tokens, values }) => total + tokens * (values[index] ?? 0), 0),
  );
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
