import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { packWindows, sentencesOf } from '../../../core/models/small/windows.ts';

test('sentences end at stops and line breaks, and lose no character', () => {
  expect(sentencesOf('It costs 3.50. Really?\nyes\nok')).toEqual(['It costs 3.50.', ' Really?', '\nyes', '\nok']);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => sentencesOf(text).join('') === text),
    { seed: 1 },
  );
});

test('a sentence that fits a window is never cut', () => {
  expect(packWindows([[1, 2], [3], [4, 5, 6]], 4, 9)).toEqual([
    [1, 2, 3],
    [4, 5, 6],
  ]);
});

test('the last sentence of a long text has a window to itself', () => {
  expect(packWindows([[1, 2, 3], [4, 5], [6]], 4, 9)).toEqual([[1, 2, 3], [4, 5], [6]]);
});

test('an empty text is one empty window', () => {
  expect(packWindows([[]], 4, 9)).toEqual([[]]);
});

test('windows keep their limits and always hold the first and the last token', () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 50 });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 20 }), fc.integer({ min: 2, max: 12 }), (counts, size, most) => {
      let total = 0;
      const sentences = counts.map((length) => Array.from({ length }, () => total++));
      const windows = packWindows(sentences, size, most);
      const tokens = windows.flat();
      expect(windows.length).toBeLessThanOrEqual(most);
      expect(Math.max(...windows.map((window) => window.length))).toBeLessThanOrEqual(size);
      expect([tokens[0], tokens.at(-1)]).toEqual([0, total - 1]);
      if (windows.length < most) expect(tokens).toHaveLength(total);
    }),
    { seed: 1 },
  );
});
