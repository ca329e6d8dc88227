import { HOUR_MS } from '../../../language/time.ts';
import { BASELINE_BELOW, moodWord } from '../../../models/small/affect.ts';
import type { Emotion } from '../../../models/small/emotions.ts';
import { clamp, mean } from '../../../platform/numbers.ts';

/** The state that one message left, in the numbers that charts and metrics use. */
export interface HistoryPoint {
  entryId: number;
  at: number;
  day: string;
  valence: number;
  arousal: number;
  intensity: number;
  leading: Emotion;
  trust: number;
  affinity: number;
  familiarity: number;
  /** The user's rating of the reply: 1, −1 or none. */
  rating: number | null;
}

/** A run of turns away from baseline. */
export interface EmotionEpisode {
  first: HistoryPoint;
  last: HistoryPoint;
  peak: HistoryPoint;
  label: string;
  turns: number;
}

/** An episode must reach this to be worth telling, and a pause this long ends it. */
const EPISODE = { leastPeak: 2 * BASELINE_BELOW, pauseMs: 3 * HOUR_MS } as const;
const EXTREME_INTENSITY = 0.8;
const LEAST_RATINGS = 20;
/** A spread of daily trust changes this wide counts as no stability at all. */
const WIDEST_TRUST_SPREAD = 0.25;

export function episodesOf(points: readonly HistoryPoint[]): EmotionEpisode[] {
  const episodes: EmotionEpisode[] = [];
  let open: EmotionEpisode | undefined;
  for (const point of points) {
    if (point.intensity < BASELINE_BELOW) {
      open = undefined;
    } else if (
      open &&
      Math.abs(point.at - open.last.at) < EPISODE.pauseMs &&
      point.valence < 0 === open.peak.valence < 0
    ) {
      const peak = point.intensity > open.peak.intensity ? point : open.peak;
      Object.assign(open, { last: point, peak, label: moodWord(peak.leading), turns: open.turns + 1 });
    } else {
      open = { first: point, last: point, peak: point, label: moodWord(point.leading), turns: 1 };
      episodes.push(open);
    }
  }
  return episodes.filter(({ peak }) => peak.intensity >= EPISODE.leastPeak);
}

const stepsOf = (values: number[]) => values.slice(1).map((value, index) => value - (values[index] ?? 0));

function spreadOf(values: number[]): number {
  const centre = mean(values);
  return Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
}

/** Pearson's r, or null when either side never varies. */
function correlation(left: number[], right: number[]): number | null {
  const spreads = spreadOf(left) * spreadOf(right);
  if (spreads < 1e-9) return null;
  const products = left.map((value, index) => value * (right[index] ?? 0));
  return clamp((mean(products) - mean(left) * mean(right)) / spreads, -1);
}

/** Each is null until there is enough history to mean something. */
export function metricsOf(points: readonly HistoryPoint[]) {
  const meanStep = (axis: 'valence' | 'arousal') => mean(stepsOf(points.map((point) => point[axis])).map(Math.abs));
  const dailyTrust = [...new Map(points.map(({ day, trust }) => [day, trust])).values()];
  const rated = points.filter(({ rating }) => rating !== null);
  const ratingWith = (axis: 'valence' | 'trust') =>
    rated.length < LEAST_RATINGS
      ? null
      : correlation(
          rated.map(({ rating }) => rating ?? 0),
          rated.map((point) => point[axis]),
        );
  return {
    volatility: points.length < 2 ? null : (meanStep('valence') + meanStep('arousal')) / 2,
    shareInExtremes:
      points.length === 0 ? null : mean(points.map(({ intensity }) => Number(intensity >= EXTREME_INTENSITY))),
    trustStability: dailyTrust.length < 3 ? null : clamp(1 - spreadOf(stepsOf(dailyTrust)) / WIDEST_TRUST_SPREAD),
    ratings: rated.length,
    ratingsNeeded: LEAST_RATINGS,
    ratingWithMood: ratingWith('valence'),
    ratingWithTrust: ratingWith('trust'),
  };
}
