import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLines, unquote } from '../../../core/hosts/cli/input.ts';
import { printable } from '../../../core/hosts/cli/output.ts';

async function* inChunks(bytes, size) {
  for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
}

const TEXT = 'hi にほん 😀\r\n\r\nline\u2028one\nlast';
const little = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${TEXT}\n`)],
  ['UTF-16 LE with a mark', little(`\uFEFF${TEXT}\r\n`)],
  ['UTF-16 BE with a mark', little(`\uFEFF${TEXT}`).swap16()],
])('%s gives the same lines however it is cut', async (_name, bytes) => {
  for (const size of [1, 2, 3, 7, 1_000]) {
    expect(await Array.fromAsync(readLines(inChunks(bytes, size)))).toEqual([
      'hi にほん 😀',
      '',
      'line\u2028one',
      'last',
    ]);
  }
});

test.each([
  ['Windows-1252', Buffer.from('caf\xe9 au lait', 'latin1'), 'UTF-8'],
  ['UTF-8 that ends inside a character', Buffer.from('café').subarray(0, -1), 'UTF-8'],
  ['UTF-16 with no mark', little('hello'), 'UTF-8'],
  ['UTF-16 with half a pair', little('\uFEFFhi \ud83d there'), 'UTF-16LE'],
])('%s is refused, and the error names the encoding', async (_name, bytes, encoding) => {
  for (const size of [1, 1_000]) {
    await expect(Array.fromAsync(readLines(inChunks(bytes, size)))).rejects.toThrow(`is not valid ${encoding} text`);
  }
});

test('an input of one byte, or of none, is read', async () => {
  expect(await Array.fromAsync(readLines(inChunks(Buffer.from('k'), 1)))).toEqual(['k']);
  expect(await Array.fromAsync(readLines(inChunks(Buffer.from(''), 1)))).toEqual([]);
});

test('only a line that is one whole JSON string is unquoted', () => {
  expect(unquote(' "two\\nlines" ')).toBe('two\nlines');
  for (const line of ['"Hello," she said', '"open', '42', 'null', '{"a":1}']) expect(unquote(line)).toBe(line);
});

test('printable text has no control character but tab and line feed', () => {
  expect(printable('a\u001b]0;x\u0007\u009b2J\r\u202eb\t👩‍👧\n')).toBe('a]0;x2Jb\t👩‍👧\n');
  const property = fc.property(fc.string({ unit: 'binary-ascii' }), (text) => /^[ -~\t\n]*$/.test(printable(text)));
  fc.assert(property, { seed: 1 });
});
