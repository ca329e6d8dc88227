import { expect, test } from 'vitest';
import { expandMacros } from '../../../../core/features/personas/rules/macros.ts';

const names = { char: 'Mira', user: 'Sam' };
const at = (minute: number) => ({ ...names, occasion: { at: Date.UTC(2026, 2, 2, 23, minute), zone: 'Asia/Tokyo' } });
const outcomes = (text: string) => new Set(Array.from({ length: 200 }, (_, minute) => expandMacros(text, at(minute))));

test.each([
  ['{{Char}} <bot> {{ USER }} <USER>', 'Mira Mira Sam Sam'],
  ['a{{newline}}b{{// for {{user}} alone}}{{comment: no}}', 'a\nb'],
  ['{{time}}, {{weekday}} {{date}}', '08:05, Tuesday 3 March 2026'],
  ['{{getvar::x}} {{constructor}} {{roll:lots}} }} {{user', '{{getvar::x}} {{constructor}} {{roll:lots}} }} {{user'],
  ['{{{user}}} <b>', '{Sam} <b>'],
])('%s', (text, expected) => {
  expect(expandMacros(text, at(5))).toBe(expected);
});

test('random and roll vary with the moment, and pick does not', () => {
  expect(outcomes('{{random:a\\, b, {{user}}}}')).toEqual(new Set(['a, b', 'Sam']));
  expect(outcomes('{{random::a, b::c}}')).toEqual(new Set(['a, b', 'c']));
  expect(outcomes('{{roll:d6}}')).toEqual(new Set('123456'));
  expect(outcomes('{{roll:2d2+1}}')).toEqual(new Set('345'));
  expect(outcomes('{{pick:a,b,c,d}}').size).toBe(1);
});

test('a name is text, whatever it holds', () => {
  expect(expandMacros('{{char}} {{user}}', { char: '{{char}}{{char}}', user: '$&' })).toBe('{{char}}{{char}} $&');
});

test('macro bombs stay small', () => {
  const long = { char: 'x'.repeat(100), user: 'Sam' };
  expect(expandMacros('{{char}}'.repeat(60_000), long)).toHaveLength(1_000_000);
  expect(expandMacros(`${'{{random:'.repeat(40_000)}a${'}}'.repeat(40_000)}`, long).length).toBeLessThan(500_000);
  expect(expandMacros('{{roll:999999999d9}}', long)).toBe('{{roll:999999999d9}}');
});
