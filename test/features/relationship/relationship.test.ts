import { describe, expect, test } from 'vitest';
import { affinityWord, familiarityWord } from '../../../core/features/relationship/rules/descriptors.ts';
import { bondingIn, gatesIn, tierIn } from '../../../core/features/relationship/rules/state.ts';
import { nextTier, rankOf } from '../../../core/features/relationship/rules/trust.ts';
import { DAY_MS } from '../../../core/language/time.ts';
import {
  allAlike,
  daily,
  outcomesOf,
  PERSONAS,
  SAID,
  START,
  said,
  startOf,
  stateAfter,
} from '../../support/ledger-entries.ts';

const set = (correction) => ({ ...correction, at: START });
const best = { ...SAID.heartfelt, resonance: 1, disclosure: 1 };

describe.each(PERSONAS)('the rules that must hold for $name', (persona) => {
  const tierAfter = (entries) => tierIn(stateAfter(persona, entries));
  const momentsOf = (what) => outcomesOf(persona, [said(what)])[0].moments.map(({ kind }) => kind);

  test('thirty warm messages reach Associate, even if they are all the same', () => {
    const same = allAlike(daily(SAID.warm, 1, 30));
    expect(tierAfter(same)).toBe('Associate');
  });

  test.each([persona.socialOpenness, 2])('Friend takes three days and Confidant six, at β %d', (bonding) => {
    const fastest = (days) => rankOf(tierAfter([set({ kind: 'bonding', bonding }), ...daily(best, days, 200)]));
    expect(fastest(2)).toBeLessThan(rankOf('Friend'));
    expect(fastest(5)).toBeLessThan(rankOf('Confidant'));
  });

  test('days spent held at Stranger are no shortcut', () => {
    const secondDay = daily(best, 1, 300).map((entry) => ({ ...said(best, 1), at: entry.at + DAY_MS }));
    expect(tierAfter([...daily(SAID.insult, 1, 30), ...secondDay])).toBe('Associate');
  });

  test('a month of warm daily talk reaches Confidant', () => {
    expect(tierAfter(daily(SAID.warm, 30, 6))).toBe('Confidant');
  });

  test('insults alone never leave Stranger', () => {
    const tiers = outcomesOf(persona, daily({ ...SAID.insult, resonance: 1 }, 60, 20)).map(({ state }) =>
      tierIn(state),
    );
    expect(new Set(tiers)).toEqual(new Set(['Stranger']));
  });

  test('a year away costs nothing', () => {
    const talk = daily(SAID.warm, 5, 10);
    const [soon, late] = [5, 370].map((day) => stateAfter(persona, [...talk, said(SAID.smallTalk, day)]).relationship);
    for (const measure of ['affinity', 'familiarity', 'trust', 'stability']) expect(late[measure]).toBe(soon[measure]);
  });

  test('confiding earns a little affinity and venting none, and both build familiarity', () => {
    const affinityFrom = (...entries) => stateAfter(persona, entries).relationship.affinity;
    expect(affinityFrom(said({ ...SAID.rant, resonance: 1 }))).toBe(0);
    expect(affinityFrom(said(SAID.secret))).toBeGreaterThan(0);
    expect(affinityFrom(said({ ...SAID.secret, resonance: 1, disclosure: 1 }))).toBeLessThan(
      affinityFrom(said(SAID.warm)),
    );
    const { relationship } = stateAfter(persona, [said(SAID.secret), said(SAID.rant)]);
    expect(relationship.familiarity).toBeGreaterThan(0);
    expect(relationship.intimacy).toBeGreaterThan(0);
  });

  test('heartfelt thanks, an insult and a deep disclosure each make a moment; small talk does not', () => {
    expect(momentsOf(SAID.heartfelt)).toContain('warmth');
    expect(momentsOf(SAID.insult)).toContain('hurt');
    expect(momentsOf(SAID.secret)).toContain('disclosure');
    expect(momentsOf({ ...SAID.smallTalk, resonance: 1, disclosure: 0.3 })).toEqual([]);
    expect(momentsOf({ stance: 'warm', scores: { gratitude: 1 }, wordCount: 30, resonance: 1 })).toEqual([]);
  });
});

describe('the arithmetic', () => {
  const persona = PERSONAS.find(({ key }) => key === 'THE_REALIST');

  test('affinity and familiarity follow their formulas, with the friction of the tier', () => {
    const [, { effects }] = outcomesOf(persona, [set({ kind: 'trust', trust: 0.55 }), said(SAID.warm)]);
    const { affinity, familiarity, strength } = effects.relationship;
    expect(affinity.after - affinity.before).toBeCloseTo((0.3 * strength.total * 0.4) / 3.5, 10);
    expect(familiarity.after - familiarity.before).toBeCloseTo((0.05 * 0.4) / 3.5, 10);
  });

  test('a repeated compliment earns less each time', () => {
    const entries = allAlike(daily(SAID.heartfelt, 1, 4));
    const strengths = outcomesOf(persona, entries).map(({ effects }) => effects.relationship.strength.total);
    expect(strengths).toEqual([...new Set(strengths)].sort((left, right) => right - left));
  });

  test('a hostile message earns no resonance', () => {
    const insultWith = (resonance) => stateAfter(persona, [said({ ...SAID.insult, resonance })]).relationship;
    expect(insultWith(1)).toEqual(insultWith(0));
  });

  test('hopping between time zones at midnight begins no new day', () => {
    const hopping = daily(best, 1, 60).map((entry, index) => ({ ...entry, day: `2026-03-0${2 + (index % 2)}` }));
    expect(tierIn(stateAfter(persona, hopping))).toBe('Associate');
  });

  test('a quarrel shakes stability, and weeks of warmth mend it', () => {
    const quarrel = daily(SAID.insult, 1, 8);
    expect(stateAfter(persona, quarrel).relationship.stability).toBeLessThan(0.25);
    expect(stateAfter(persona, [...quarrel, ...daily(SAID.warm, 14, 5)]).relationship.stability).toBeGreaterThan(0.6);
  });

  test('natural pace caps a day at 0.26, and can be switched off', () => {
    expect(stateAfter(persona, daily(best, 1, 50)).relationship.dayGain).toBeCloseTo(0.26);
    expect(tierIn(stateAfter(persona, [set({ kind: 'pace', naturalPace: false }), ...daily(best, 1, 50)]))).toBe(
      'Confidant',
    );
  });

  test('a tier that was lost at its gate does not come back at the same gate', () => {
    const faint = { stance: 'warm', scores: { joy: 0.3 }, wordCount: 2 };
    const entries = [set({ kind: 'trust', trust: 0.3 }), said(SAID.insult), ...daily(faint, 1, 60)];
    const states = outcomesOf(persona, entries).map(({ state }) => state);
    expect(tierIn(states[1])).toBe('Stranger');
    expect(tierIn(states.slice(1).find(({ relationship }) => relationship.affinity >= 0))).toBe('Stranger');
    expect(tierIn(states.at(-1))).toBe('Associate');
  });

  test('correcting trust sets familiarity and lifts affinity to the gate', () => {
    const [{ state, moments }] = outcomesOf(persona, [set({ kind: 'trust', trust: 0.8 })]);
    expect(state.relationship).toMatchObject({ familiarity: 0.8, trust: 0.8, affinity: 0.7 });
    expect(moments).toEqual([{ kind: 'closer', tier: 'Confidant' }]);
  });

  test('the highest tier holds trust, says so, and lets go when it is raised', () => {
    const held = [set({ kind: 'trust', trust: 0.8 }), set({ kind: 'highestTier', highestTier: 'Associate' })];
    const state = stateAfter(persona, held);
    expect(nextTier(0.8, 0.7, gatesIn(state))).toMatchObject({ tier: 'Friend', heldBy: ['highestTier'] });
    expect(tierIn(stateAfter(persona, [...held, set({ kind: 'highestTier', highestTier: 'Confidant' })]))).toBe(
      'Confidant',
    );
  });

  test('β starts at the social openness, and adjustments keep it between 0.1 and 2', () => {
    const bondings = outcomesOf(
      persona,
      [0.2, 9, -9].map((by) => set({ kind: 'bondingShift', by })),
    );
    expect(bondings.map(({ state }) => bondingIn(state).toFixed(1))).toEqual(['0.6', '2.0', '0.1']);
  });

  test('starting over forgets the mood, the relationship and the settings', () => {
    const entries = [set({ kind: 'role', role: 'coach' }), said(SAID.heartfelt), set({ kind: 'startOver' })];
    expect(stateAfter(persona, entries)).toEqual(startOf(persona));
  });

  test('the words for affinity and familiarity', () => {
    expect([-0.9, -0.5, -0.2, 0, 0.3, 0.6, 0.9].map(affinityWord).join()).toBe(
      'hostile,cold,indifferent,neutral,warm,fond,deeply connected',
    );
    expect([0, 0.25, 0.5, 0.75, 1].map(familiarityWord).join()).toBe(
      'stranger,acquaintance,familiar,well-known,deeply familiar',
    );
  });
});
