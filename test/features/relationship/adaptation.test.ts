import { expect, test } from 'vitest';
import { isAtLimit, reflect, requestedChange } from '../../../core/features/relationship/rules/adaptation.ts';
import { describeCorrection, styleWishes } from '../../../core/features/relationship/rules/descriptors.ts';
import { correct } from '../../../core/features/relationship/rules/fold.ts';
import { daily, PERSONAS, SAID, startOf } from '../../support/ledger-entries.ts';

const [persona] = PERSONAS;
const state = startOf(persona);

test.each([
  ['Be more direct', 'Be a little more direct'],
  ['could you be a bit more blunt with me?', 'Be a little more direct'],
  ['Please be less pushy.', 'Be a little gentler'],
  ["don't be so serious", 'Be a little more playful'],
  ['I wish you would be warmer', 'Be a little warmer'],
  ['ok. stop being so formal', 'Be a little warmer'],
  ['be more like a coach', 'Take the role of coach'],
  ['I want you to be more like a coach', 'Take the role of coach'],
  ['can u be my friend', 'Take the role of friend'],
])('"%s" proposes: %s', (text, description) => {
  expect(describeCorrection(requestedChange(text, state).correction)).toBe(description);
});

test.each([
  'I need to be more direct with my boss',
  'My sister wants to be a coach',
  'Should I be more playful?',
  'be right back',
])('"%s" proposes nothing', (text) => {
  expect(requestedChange(text, state)).toBeNull();
});

test.each(PERSONAS)('each time $name is asked, it goes a step further or is at its limit', (each) => {
  let current = startOf(each);
  const told = [1, 2, 3, 4].map(() => {
    const { correction } = requestedChange('be more direct', current);
    if (isAtLimit(current, correction)) return 'limit';
    current = correct(current, correction);
    return styleWishes(current.settings.styleShift, each.adaptability)[0].words;
  });
  expect(told).toEqual(['a little more direct', 'clearly more direct', 'much more direct', 'limit']);
});

test('a persona that may not adapt is at its limit from the start', () => {
  const fixed = startOf({ ...persona, adaptability: 0 });
  expect(isAtLimit(fixed, requestedChange('be more direct', fixed).correction)).toBe(true);
});

test('reflection needs a long run of messages with a pattern in it', () => {
  expect(reflect(daily(SAID.secret, 7, 3), state).correction).toMatchObject({ axis: 'warmth' });
  expect(reflect(daily(SAID.secret, 7, 2), state)).toBeNull();
  expect(reflect(daily(SAID.warm, 7, 3), state)).toBeNull();
});
