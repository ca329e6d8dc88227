import { describe, expect, test } from 'vitest';
import { tierIn } from '../../../core/features/relationship/rules/state.ts';
import { daily, outcomesOf, PERSONAS, SAID, START, said, stateAfter } from '../../support/ledger-entries.ts';

const trustAt = (trust) => ({ kind: 'trust', trust, at: START });
const SORRY = { stance: 'neutral', scores: { remorse: 0.95, sadness: 0.5 } } as const;
const quarrel = (day = 0, apology = SAID.apology) => [said(SAID.insult, day), said(apology, day)];

describe.each(PERSONAS)('insults and apologies, for $name', (persona) => {
  const liked = daily(SAID.heartfelt, 1, 4);
  const affinities = (entries) => outcomesOf(persona, entries).map(({ state }) => state.relationship.affinity);
  const shareMended = (entries) => {
    const [before, hurt, after] = affinities(entries).slice(-3);
    return (after - hurt) / (before - hurt);
  };

  test('an insult raises neither familiarity nor the tier, even at the edge of one', () => {
    const insult = said({ ...SAID.insult, resonance: 1, disclosure: 1 }, 1);
    const state = stateAfter(persona, [...liked, ...liked, trustAt(0.249), insult]);
    expect(state.relationship.affinity).toBeGreaterThan(0);
    expect([state.relationship.familiarity, tierIn(state)]).toEqual([0.249, 'Stranger']);
  });

  test.each([0.3, 0.55, 0.8])('an apology brings back at once the tier that one insult cost, at trust %d', (trust) => {
    for (const apology of [SAID.apology, SORRY]) {
      const outcomes = outcomesOf(persona, [trustAt(trust), ...quarrel(0, apology)]);
      const [before, hurt, after] = outcomes.map(({ state }) => tierIn(state));
      expect(hurt).not.toBe(before);
      expect(after).toBe(before);
    }
  });

  test('it does so after some venting in between, and in mirror mode', () => {
    const [insult, apology] = quarrel();
    const mirror = { kind: 'appraisal', appraisal: 'mirror', at: START };
    expect(tierIn(stateAfter(persona, [trustAt(0.3), insult, said(SAID.rant), apology]))).toBe('Associate');
    expect(tierIn(stateAfter(persona, [mirror, trustAt(0.3), insult, apology]))).toBe('Associate');
  });

  test('it mends most of one insult, and of only one', () => {
    const insults = daily(SAID.insult, 1, 3);
    expect(shareMended([...insults, said(SAID.apology)])).toBeCloseTo(0.8);
    const again = outcomesOf(persona, [...insults, said(SAID.apology), said(SAID.apology)]).at(-1);
    expect(again.effects.relationship.strength.mending).toBeUndefined();
  });

  test('quarrelling and making up never gains, however heartfelt, and mends less each time', () => {
    const grovelling = { ...SAID.apology, earnestness: 1, resonance: 1 };
    const rounds = Array.from({ length: 5 }, () => quarrel(0, grovelling)).flat();
    const madeUp = affinities([trustAt(0.3), ...rounds]).filter((_, index) => index % 2 === 0);
    expect(madeUp).toEqual(madeUp.toSorted((left, right) => right - left));
    expect(madeUp.at(-1)).toBeLessThan(0);
    expect(shareMended([...quarrel(), ...quarrel(1)])).toBeCloseTo(0.4);
  });

  test('after a week without one, an apology counts in full again', () => {
    expect(shareMended([...quarrel(), ...quarrel(), ...quarrel(7)])).toBeCloseTo(0.8);
  });

  test('a hostile sorry mends nothing', () => {
    const [hurt, after] = affinities(quarrel(0, { ...SORRY, stance: 'hostile' }));
    expect(after).toBeLessThan(hurt);
  });
});
