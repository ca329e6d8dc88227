import { expect, test } from 'vitest';
import { reflect, requestedChange } from '../../../core/features/relationship/rules/adaptation.ts';
import { describeCorrection } from '../../../core/features/relationship/rules/descriptors.ts';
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

test('asking again and again stops at a bound, and a persona that may not adapt never offers', () => {
  let current = state;
  let accepted = 0;
  for (
    let change = requestedChange('be more direct', current);
    change;
    change = requestedChange('be more direct', current)
  ) {
    current = correct(current, change.correction);
    accepted++;
  }
  expect(accepted).toBe(3);
  expect(requestedChange('be more direct', startOf({ ...persona, adaptability: 0 }))).toBeNull();
});

test('reflection needs a long run of messages with a pattern in it', () => {
  expect(reflect(daily(SAID.secret, 7, 3), state).correction).toMatchObject({ axis: 'warmth' });
  expect(reflect(daily(SAID.secret, 7, 2), state)).toBeNull();
  expect(reflect(daily(SAID.warm, 7, 3), state)).toBeNull();
});
