import { expect, test } from 'vitest';
import { previewOf } from '../../../core/features/relationship/rules/preview.ts';
import { PERSONAS } from '../../support/ledger-entries.ts';

const [builtIn] = PERSONAS;
const persona = (config = {}, rest = {}) => ({
  ...builtIn,
  resonance: { styles: [], topics: [] },
  socialOpenness: 0.5,
  trustThreshold: 0.5,
  config: { volatility: 1, decay: 0.02, forgiveness: 1, maxDelta: 0.3, ...config },
  ...rest,
});
const peakOf = ({ steps }) => Math.max(...steps.map(({ mood }) => mood.intensity));
const lastOf = ({ steps }) => steps.at(-1);

test('volatility decides how high a good day goes', () => {
  const [numb, mild, vivid] = [0, 0.2, 2].map((volatility) => previewOf(persona({ volatility }), 'goodDay'));
  expect(peakOf(numb)).toBe(0);
  expect(peakOf(vivid)).toBeGreaterThan(2 * peakOf(mild));
  expect(numb.outcome).toMatch(/^Ends the day calm/);
  expect(vivid.outcome).toMatch(/^Ends the day very happy/);
});

test.each([
  [{ volatility: 0 }, 'Stays unruffled'],
  [{ decay: 1 }, 'is over it before you apologise'],
  [{ forgiveness: 3 }, 'forgives you as soon as you apologise'],
  [{ forgiveness: 0.5 }, 'is over it 2 messages after your apology'],
  [{ forgiveness: 0 }, 'has not forgiven you by the end'],
])('with %o, a quarrel ends as "%s"', (config, words) => {
  expect(previewOf(persona(config), 'quarrel').outcome).toContain(words);
});

test('a quarrel starts from some trust, and its outcome names the lowest tier that it reaches', () => {
  const { steps, outcome } = previewOf(persona({}, { socialOpenness: 1, trustThreshold: 0.5 }), 'quarrel');
  expect([...new Set(steps.map(({ tier }) => tier))]).toEqual(['Friend', 'Associate', 'Stranger']);
  expect(outcome).toMatch(/Trust falls to Stranger\.$/);
});

test('a month names the first day of each tier that it reaches', () => {
  const { steps, outcome } = previewOf(persona({}, { socialOpenness: 1, trustThreshold: 0 }), 'month');
  // Natural pace allows Friend and Confidant no sooner.
  expect(outcome).toBe('Reaches Associate on day 2, Friend on day 3 and Confidant on day 7.');
  expect(steps.at(-1).day).toBe(30);
  expect(previewOf(persona({}, { trustThreshold: 1 }), 'month').outcome).not.toContain('Confidant');
  expect(previewOf(persona({}, { socialOpenness: 0 }), 'month').outcome).toBe('Stays at Stranger all month.');
});

test('what a persona resonates with shows in its affinity', () => {
  const affinityWith = (resonance) =>
    lastOf(previewOf(persona({}, { resonance: { styles: [], topics: [], ...resonance } }), 'month')).affinity;
  expect(affinityWith({ styles: ['humour'] })).toBeGreaterThan(affinityWith({}));
  expect(affinityWith({ topics: ['climbing'] })).toBeGreaterThan(affinityWith({}));
});
