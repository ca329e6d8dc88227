import { expect, test } from 'vitest';
import { likestCodes } from '../../../../core/features/memory/search/vector-index.ts';

const everyByte = Uint8Array.from({ length: 256 }, (_, value) => value);
const sorted = (positions) => positions.toSorted((left, right) => left - right);

test('a dimension counts by its size in the query, the first being the lowest bit', () => {
  const query = Float32Array.of(1, 2, 4, 8, 16, 32, 64, -128);
  expect(sorted(likestCodes(everyByte, query, 4))).toEqual([124, 125, 126, 127]);
});

test('every byte of a code counts, and of equal codes the last are taken', () => {
  const query = new Float32Array(16).fill(0.25);
  const codes = Uint8Array.of(255, 255, 255, 0, 0, 255, 0, 0, 255, 0);
  expect(sorted(likestCodes(codes, query, 3))).toEqual([0, 2, 4]);
});

test('fewer codes than asked for are all given, whatever the query', () => {
  expect(sorted(likestCodes(Uint8Array.of(0, 7), new Float32Array(8), 5))).toEqual([0, 1]);
  expect(likestCodes(new Uint8Array(), new Float32Array(8).fill(1), 5)).toEqual([]);
});
