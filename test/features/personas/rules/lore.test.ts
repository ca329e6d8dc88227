import { expect, test } from 'vitest';
import { lorebookSchema } from '../../../../core/features/personas/rules/card.ts';
import { splitKeys } from '../../../../core/features/personas/rules/keys.ts';
import { triggeredLore } from '../../../../core/features/personas/rules/lore.ts';
import { Patterns } from '../../../../core/features/personas/rules/patterns.ts';
import { emotionOfSprite, spriteFor } from '../../../../core/features/personas/rules/sprites.ts';
import { EMOTIONS } from '../../../../core/models/small/emotions.ts';

function applied(book, texts: string[], at = 0, nowMs = () => 0) {
  const said = texts.map((text, index) => ({ text, role: (texts.length - index) % 2 ? 'user' : 'companion' }));
  const macros = { char: 'Mira', user: 'Sam', occasion: { at, zone: 'UTC' } };
  return triggeredLore(lorebookSchema.parse(book), said, macros, new Patterns(nowMs)).map(({ text }) => text);
}
const fires = (entry, ...texts: string[]) => applied({ entries: [{ content: 'lore', ...entry }] }, texts).length > 0;

test.each([
  ['AI', 'I live in Maine', false],
  ['AI', 'are you an ai?', true],
  ['AI', '你是AI吗', true],
  ['龙', '我看见一条龙了', true],
  ['서울', '서울에서 왔어요', true],
  ['кот', 'который час', false],
  ['café', 'the CAFE\u0301 is shut', true],
  ['old mill', 'the old\nmill', true],
  ['old mill', 'a bold mill, old and grey', false],
  ["Mira's key", 'where is Mira’s key', true],
  ['C++', 'I write c++ daily', true],
  ['{{char}}', 'hi Mira', true],
  ['lanterns?', 'a lantern', false],
  ['/lanterns?/i', 'a LANTERN', true],
  ['/Lantern/', 'a lantern', false],
  ['/(?<!no )tea/', 'some tea', true],
  ['/tea(?=pot)/', 'a teapot', false],
  ['/[一-龥]+茶/i', '绿茶', true],
  [`/${'[B-\\u{1e942}]?'.repeat(60)}/iu`, 'too wide to fold', false],
  ['/(a+)+$/', `${'a'.repeat(30_000)}!`, false],
])('the key %s (case %#)', (key, text, expected) => {
  expect(fires({ keys: [key] }, text)).toBe(expected);
});

test('an entry can ask for case, parts of words, no key or silence', () => {
  expect(fires({ keys: ['Rose'], caseSensitive: true }, 'a rose')).toBe(false);
  expect(fires({ keys: ['drag'], wholeWords: false }, 'dragons')).toBe(true);
  expect(fires({ constant: true }, 'hello')).toBe(true);
  expect(fires({ constant: true, enabled: false }, 'hello')).toBe(false);
});

test.each([
  ['any', [false, true, true]],
  ['notAll', [true, true, false]],
  ['none', [true, false, false]],
  ['all', [false, false, true]],
])('secondary keys under %s', (logic, expected) => {
  const entry = { keys: ['stall'], secondaryKeys: ['soup', 'bread'], logic };
  expect(['stall', 'soup stall', 'soup and bread stall'].map((text) => fires(entry, text))).toEqual(expected);
  expect(fires({ ...entry, selective: false }, 'stall')).toBe(true);
});

test('keys are sought as deep as the entry, or else the book, says', () => {
  const talk = ['the heron', 'yes', 'go on'];
  const entry = { keys: ['heron'], content: 'lore' };
  expect(fires(entry, ...talk)).toBe(false);
  expect(applied({ scanDepth: 3, entries: [entry] }, talk)).toEqual(['lore']);
  expect(applied({ scanDepth: 3, entries: [{ ...entry, scanDepth: 1 }] }, talk)).toEqual([]);
  expect(fires({ ...entry, content: '@@scan_depth 3\nlore' }, ...talk)).toBe(true);
});

test('entries set each other off only in a recursive book, and a circle ends', () => {
  const first = { keys: ['mill'], content: 'by the river' };
  const second = { keys: ['river'], content: 'past the mill' };
  const count = (recursive, ...entries) => applied({ recursive, entries }, ['the mill']).length;
  expect([count(false, first, second), count(true, first, second)]).toEqual([1, 2]);
  expect(count(true, { ...first, preventRecursion: true }, second)).toBe(1);
  expect(count(true, first, { ...second, excludeRecursion: true })).toBe(1);
});

test('decorators are obeyed and never quoted', () => {
  const decorated = (lines: string, ...texts: string[]) =>
    applied({ entries: [{ keys: ['lamp'], content: `${lines}\n\nIt turns.` }] }, texts);
  expect(decorated('@@depth 2\n@@role system', 'lamp')).toEqual(['It turns.']);
  expect(decorated('@@activate', 'hello')).toHaveLength(1);
  expect(decorated('@@unheard_of\n@@@dont_activate', 'lamp')).toEqual([]);
  expect(decorated('@@scan_depth 1\n@@@dont_activate', 'lamp')).toHaveLength(1);
  expect(decorated('@@exclude_keys oil, gas', 'gas lamp')).toEqual([]);
  expect(decorated('@@activate_only_after 1', 'lamp')).toEqual([]);
  expect(decorated('@@activate_only_after 1', 'hello', 'lamp')).toHaveLength(1);
});

test('a probability holds over many turns', () => {
  const book = { entries: [{ constant: true, content: 'rain', probability: 25 }] };
  const hits = Array.from({ length: 1_000 }, (_, at) => applied(book, ['hello'], at)).flat();
  expect(hits.length / 1_000).toBeCloseTo(0.25, 1);
});

test('slow patterns use up their allowance, and plain keys are still found', () => {
  const entries = ['/her/', '/ero/', '/ron/', 'heron'].map((key) => ({ keys: [key], content: key }));
  let ms = 0;
  const slowClock = () => (ms += 250);
  expect(applied({ entries }, ['heron'], 0, slowClock)).toEqual(['/her/', '/ero/', 'heron']);
});

test('a list of keys is split at commas outside patterns', () => {
  expect(splitKeys('a b, /x{1,2}/i,龙，and/or')).toEqual(['a b', '/x{1,2}/i', '龙', 'and/or']);
});

test('a sprite is found by its name, a like feeling, or neutral', () => {
  expect(EMOTIONS.map(emotionOfSprite)).toEqual(EMOTIONS);
  const sprites = ['Joy_default.png', 'MiraHappy2', 'mad', 'hat'].map((name) => ({ name, picture: '' }));
  const shown = ['joy', 'gratitude', 'annoyance', 'fear'].map((emotion) => spriteFor(sprites, emotion)?.name);
  expect(shown).toEqual(['MiraHappy2', 'MiraHappy2', 'mad', 'Joy_default.png']);
  expect(spriteFor(sprites.slice(1), 'grief')).toBeUndefined();
});
