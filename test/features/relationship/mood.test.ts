import { describe, expect, test } from 'vitest';
import { decay, expressed, fade, feel, moodAfter } from '../../../core/features/relationship/rules/mood.ts';
import { moodAt } from '../../../core/features/relationship/rules/state.ts';
import { HOUR_MS } from '../../../core/language/time.ts';
import { affectOf } from '../../../core/models/small/affect.ts';
import { EMOTIONS } from '../../../core/models/small/emotions.ts';
import { outcomesOf, PERSONAS, SAID, START, said, stateAfter } from '../../support/ledger-entries.ts';

const config = { volatility: 1, decay: 0.1, forgiveness: 0.5, maxDelta: 0.3 };
const felt = (mood, stirred, remorse = 0, changes = {}) =>
  moodAfter(feel(mood, stirred, { remorse, distress: 0 }, { ...config, ...changes }));

describe('the order of the mood rules', () => {
  test('scores of 0.05 or less are dropped before volatility', () => {
    expect(felt({}, { joy: 0.05, fear: 0.06 }, 0, { volatility: 2 })).toEqual({ fear: 0.12 });
  });

  test('a step is capped at maxDelta and the result at 1', () => {
    expect(felt({ love: 0.9 }, { joy: 0.9, love: 0.9 })).toEqual({ joy: 0.3, love: 1 });
  });

  test('joy and remorse forgive the four hard feelings and no other', () => {
    const mood = felt({ anger: 0.5, sadness: 0.2, fear: 0.5 }, { joy: 0.2 }, 0.4);
    expect(mood.anger).toBeCloseTo(0.5 - (0.2 + 0.4) * 0.5);
    expect(mood.sadness).toBeUndefined();
    expect(mood.fear).toBe(0.5);
  });

  test('forgiveness waits for a scaled score past 0.1', () => {
    expect(felt({ anger: 0.5 }, { joy: 0.2 }, 0, { volatility: 0.5 }).anger).toBe(0.5);
  });

  test('decay subtracts and never goes below zero', () => {
    expect(decay({ joy: 0.5, fear: 0.1 }, 0.25)).toEqual({ joy: 0.25 });
  });

  test('only emotions from 0.2 up shape a reply, within the cap and without neutral', () => {
    const mood = { joy: 0.9, caring: 0.2, fear: 0.19, neutral: 1 };
    expect(expressed(mood, 0.6)).toEqual([
      ['joy', 0.6],
      ['caring', 0.2],
    ]);
    expect(expressed(mood, 0)).toEqual([]);
  });

  test('the strongest possible mood is gone overnight, and untouched by a short pause', () => {
    const full = Object.fromEntries(EMOTIONS.map((emotion) => [emotion, 1]));
    expect(fade(full, 6 * HOUR_MS)).toEqual({});
    expect(fade(full, 60_000)).toEqual(full);
  });
});

describe.each(PERSONAS)('appraisal for $name', (persona) => {
  const moodFrom = (...entries) => moodAfter(outcomesOf(persona, entries).at(-1).effects.mood);

  test('distress becomes caring with a little sadness', () => {
    const mood = moodFrom(said(SAID.secret));
    expect(affectOf(mood).leading).toBe('caring');
    expect(mood.sadness).toBeGreaterThan(0);
    expect(mood.fear).toBeUndefined();
  });

  test('anger at someone else becomes sympathy, and only hostility stirs anger', () => {
    expect(Object.keys(moodFrom(said(SAID.rant))).sort()).toEqual(['caring', 'sadness']);
    expect(moodFrom(said(SAID.insult)).anger).toBeGreaterThan(0);
    expect(affectOf(moodFrom(said(SAID.insult))).valence).toBeLessThan(0);
  });

  test('an apology takes the edge off a quarrel', () => {
    const annoyanceAfter = (next) => moodFrom(said(SAID.insult), said(SAID.insult), said(next)).annoyance ?? 0;
    expect(annoyanceAfter(SAID.apology)).toBeLessThan(annoyanceAfter(SAID.smallTalk));
  });

  test('mirror mode takes the scores as they are, and venting then lowers affinity', () => {
    const mirror = { kind: 'appraisal', appraisal: 'mirror', at: START };
    expect(moodFrom(mirror, said(SAID.rant)).anger).toBeGreaterThan(0);
    expect(stateAfter(persona, [mirror, said(SAID.rant)]).relationship.affinity).toBeLessThan(0);
  });

  test('a clock that is set back cannot keep a mood alive', () => {
    const state = stateAfter(persona, [said(SAID.heartfelt)]);
    expect(moodAt(state, START)).not.toEqual({});
    expect(moodAt(state, START - 24 * HOUR_MS)).toEqual({});
  });
});
