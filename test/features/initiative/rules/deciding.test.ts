import { expect, test } from 'vitest';
import { arbitrate, weigh } from '../../../../core/features/initiative/rules/arbiter.ts';
import { closedGate, DEFAULT_CHECK_INS } from '../../../../core/features/initiative/rules/check-in-gates.ts';
import { rule } from '../../../../core/features/initiative/rules/policy.ts';
import { personaSchema } from '../../../../core/features/personas/rules/persona.ts';
import { DAY_MS, HOUR_MS } from '../../../../core/language/time.ts';

const NOW = Date.parse('2026-03-02T12:00:00Z');
const PERSONA = personaSchema.pick({ values: true, traits: true, style: true }).parse({});
const CALM = { now: NOW, persona: PERSONA, tier: 'Friend', isStressed: false, consents: {} };
const goal = (id, kind, more = {}) => ({
  ...{ id, kind, words: id, source: null, at: NOW, zone: 'UTC', dueAt: null, subject: null },
  ...{ isHeavy: false, weight: 1, marks: [], chosen: null, ...more },
});
const ids = (weighed) => weighed.map((each) => each.goal.id);

test('a score is the weighted sum of seven factors, each with its reason', () => {
  const { score, factors } = weigh(goal('run', 'aim'), CALM);
  expect(factors.map(({ weight }) => weight)).toEqual([0.25, 0.2, 0.15, 0.15, 0.1, 0.1, 0.05]);
  expect(factors.map(({ value }) => value)).toEqual([0.7, 1, 0.2, 0.25, 1, 0.5, 0.5]);
  expect(score).toBeCloseTo(0.6175, 6);
  expect(factors.filter(({ reason }) => !reason.endsWith('.'))).toEqual([]);
});

test("three are active, the user's own first even with a lower score, and curiosity puts one forward", () => {
  const stale = goal('own', 'aim', { at: NOW - 90 * DAY_MS });
  const goals = [goal('q1', 'curiosity'), goal('q2', 'curiosity'), goal('t1', 'thread'), goal('t2', 'thread'), stale];
  const { active, waiting } = arbitrate(goals, CALM);
  expect([ids(active), ids(waiting)]).toEqual([['own', 't1', 't2'], ['q1']]);
  expect(active[0].score).toBeLessThan(active[1].score);
});

test('support under stress, and what has fallen due, find a place beside three goals of the user', () => {
  const own = ['a', 'b', 'c'].map((id) => goal(id, 'aim'));
  expect(ids(arbitrate([...own, goal('s', 'support')], { ...CALM, isStressed: true }).active)).toEqual(['a', 'b', 's']);
  expect(ids(arbitrate([...own, goal('e', 'event', { dueAt: NOW })], CALM).active)).toEqual(['a', 'b', 'e']);
});

test.each([
  [{}, {}, 'allow'],
  [{ subject: 'health' }, {}, 'ask'],
  [{ subject: 'health' }, { consents: { health: true } }, 'allow'],
  [{ subject: 'health' }, { consents: { health: true }, tier: 'Stranger' }, 'warn'],
  [{ subject: 'health' }, { consents: { health: true }, isStressed: true }, 'block'],
  [{ subject: 'money' }, { consents: { health: true }, tier: 'Confidant' }, 'ask'],
  [{ subject: 'intimacy' }, { tier: 'Stranger' }, 'block'],
  [{ subject: 'money', kind: 'aim' }, { tier: 'Stranger' }, 'allow'],
  [{ subject: 'money', kind: 'aim' }, { consents: { money: false } }, 'block'],
  [{ isHeavy: true }, {}, 'warn'],
  [{ isHeavy: true, subject: 'health' }, {}, 'ask'],
  [{ isHeavy: true, subject: 'health' }, { tier: 'Associate' }, 'block'],
])('the strictest rule wins: %o under %o is %s', (matter, circumstances, verdict) => {
  expect(rule(goal('g', 'thread', matter), { ...CALM, ...circumstances }).verdict).toBe(verdict);
});

test('quiet hours are local, and a new date in a new zone lifts no cap', () => {
  const on = { ...DEFAULT_CHECK_INS, enabled: true };
  expect(closedGate(on, [], { at: NOW, zone: 'UTC' })).toBeNull();
  expect(closedGate(on, [], { at: NOW, zone: 'America/Los_Angeles' })).toBe('quiet-hours');
  expect(closedGate({ ...on, quietFrom: '11:30', quietUntil: '13:00' }, [], { at: NOW, zone: 'UTC' })).toBe(
    'quiet-hours',
  );
  const sent = [-3, 0].map((hours) => ({ at: NOW + hours * HOUR_MS, outcome: 'answered' }));
  expect(closedGate(on, sent, { at: NOW + 8 * HOUR_MS, zone: 'Pacific/Auckland' })).toBe('cap');
  expect(closedGate(on, sent, { at: NOW - 20 * HOUR_MS, zone: 'UTC' })).toBe('cap');
});
