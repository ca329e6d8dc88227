import { expect, test } from 'vitest';
import { episodesOf, metricsOf } from '../../../core/features/relationship/rules/history.ts';
import { HOUR_MS } from '../../../core/language/time.ts';

const calm = { day: '2026-03-02', valence: 0, arousal: 0, intensity: 0, leading: 'neutral', trust: 0, rating: null };
const points = (...changes) => changes.map((change, entryId) => ({ ...calm, entryId, at: entryId, ...change }));
const happy = (intensity: number, more = {}) => ({ intensity, valence: intensity, leading: 'joy', ...more });

test('an episode ends at baseline, at a long pause, and when the mood changes sides', () => {
  const hurt = { intensity: 0.4, valence: -0.4, leading: 'sadness', at: 9 * HOUR_MS };
  const history = points(
    happy(0.3),
    happy(0.6),
    happy(0.2),
    {},
    happy(0.15),
    {},
    happy(0.3),
    happy(0.3, { at: 9 * HOUR_MS }),
    hurt,
  );
  expect(
    episodesOf(history).map(({ label, first, peak, last }) => [label, first.entryId, peak.entryId, last.entryId]),
  ).toEqual([
    ['happy', 0, 1, 2],
    ['happy', 6, 6, 6],
    ['happy', 7, 7, 7],
    ['sad', 8, 8, 8],
  ]);
});

test('volatility is the mean step, and extremes are a share of turns', () => {
  const metrics = metricsOf(points({}, happy(0.8, { arousal: 0.4 }), {}, {}));
  expect(metrics.volatility).toBeCloseTo((1.6 / 3 + 0.8 / 3) / 2);
  expect(metrics.shareInExtremes).toBe(0.25);
});

test('steady daily trust is more stable than trust that swings', () => {
  const stability = (trusts: number[]) =>
    metricsOf(points(...trusts.map((trust, day) => ({ trust, day })))).trustStability;
  expect(stability([0.1, 0.2, 0.3, 0.4])).toBeCloseTo(1);
  expect(stability([0.1, 0.4, 0.2, 0.5])).toBeLessThan(0.2);
  expect(stability([0.1, 0.2])).toBeNull();
});

test('ratings are set against mood from the twentieth on', () => {
  const rated = (count: number) =>
    points(...Array.from({ length: count }, (_, index) => (index % 2 ? happy(0.5, { rating: 1 }) : { rating: -1 })));
  expect(metricsOf(rated(19)).ratingWithMood).toBeNull();
  expect(metricsOf(rated(20)).ratingWithMood).toBeCloseTo(1);
  expect(metricsOf(rated(20)).ratingWithTrust).toBeNull();
});
