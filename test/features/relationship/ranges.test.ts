import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bondingIn } from '../../../core/features/relationship/rules/state.ts';
import { TIERS } from '../../../core/features/relationship/rules/trust.ts';
import { affectOf } from '../../../core/models/small/affect.ts';
import { EMOTIONS } from '../../../core/models/small/emotions.ts';
import { STANCES } from '../../../core/models/small/reading.ts';
import { outcomesOf, START, said } from '../../support/ledger-entries.ts';

const upTo = (max: number, min = 0) => fc.double({ min, max, noNaN: true });
const kind = (name: string, fields = {}) => fc.record({ kind: fc.constant(name), at: fc.constant(START), ...fields });

const temperament = fc.record({
  config: fc.record({ volatility: upTo(2), decay: upTo(1), forgiveness: upTo(3), maxDelta: upTo(1) }),
  socialOpenness: upTo(1),
  trustThreshold: upTo(1),
  adaptability: upTo(1),
});

const message = fc
  .record({
    scores: fc.dictionary(fc.constantFrom(...EMOTIONS), upTo(1)),
    stance: fc.constantFrom(...STANCES),
    wordCount: fc.nat(5_000),
    resonance: upTo(1),
    disclosure: upTo(1),
    earnestness: upTo(1),
    inCrisis: fc.constantFrom(undefined, undefined, undefined, true),
    repeats: fc.array(fc.constant('')),
    onDay: fc.integer({ min: -3, max: 9 }),
  })
  .map(({ onDay, ...what }) => said(what, onDay));

const entry = fc.oneof(
  { arbitrary: message, weight: 12 },
  kind('trust', { trust: upTo(1) }),
  kind('bondingShift', { by: upTo(5, -5) }),
  kind('pace', { naturalPace: fc.boolean() }),
  kind('highestTier', { highestTier: fc.constantFrom(...TIERS) }),
  kind('appraisal', { appraisal: fc.constantFrom('mirror', 'empathic') }),
  kind('commitment', { kept: fc.boolean() }),
  kind('persona', { version: fc.nat(), temperament }),
  kind('clearMood'),
);

test('every value stays in range and trust stays behind its gates, for any persona and any ledger', () => {
  const outside = (low: number, high: number, values: object) =>
    Object.entries(values).filter(([, value]) => !(value >= low && value <= high));
  fc.assert(
    fc.property(temperament, fc.array(entry, { maxLength: 60, size: 'max' }), (persona, entries) => {
      const faults = outcomesOf(persona, entries).flatMap(({ state, effects }) => {
        const { affinity, familiarity, trust, intimacy, stability, valenceTrend } = state.relationship;
        const { valence, arousal, confidence } = affectOf(state.mood);
        const threshold = state.temperament.trustThreshold;
        const ceiling = affinity < 0 ? 0.2499 : affinity < threshold / 2 ? 0.4999 : affinity < threshold ? 0.7499 : 1;
        return [
          ...outside(0, 1, { ...state.mood, familiarity, intimacy, stability, arousal, confidence }),
          ...outside(-1, 1, { affinity, valence, valenceTrend, strength: effects?.relationship.strength.total ?? 0 }),
          ...outside(0, 2, { bonding: bondingIn(state) }),
          ...outside(0, Math.min(familiarity, ceiling), { trust }),
        ];
      });
      expect(faults).toEqual([]);
    }),
    { seed: 20260302, numRuns: 400 },
  );
});
