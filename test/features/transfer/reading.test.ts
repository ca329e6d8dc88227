import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseDate } from '../../../core/features/transfer/chats/dates.ts';
import { linesOf, objectsOf } from '../../../core/features/transfer/reading/json.ts';

test.each([
  [1678007445120, '2023-03-05T09:10:45.120Z'],
  ['1678007445120', '2023-03-05T09:10:45.120Z'],
  [1744452030.25, '2025-04-12T10:00:30.250Z'],
  ['2024-6-5 @14h 56m 50s 682ms', '2024-06-05T14:56:50.682Z'],
  ['2023-8-4 @09h 07m 03s 82ms', '2023-08-04T09:07:03.082Z'],
  ['2024-07-12@01h31m37s', '2024-07-12T01:31:37.000Z'],
  ['2024-07-12@01h31m37s123ms', '2024-07-12T01:31:37.123Z'],
  ['June 19, 2023 2:20pm', '2023-06-19T14:20:00.000Z'],
  ['June 19, 2023 12:05am', '2023-06-19T00:05:00.000Z'],
  ['June 19, 2023 12:05\u202fPM', '2023-06-19T12:05:00.000Z'],
  ['1:56 pm on 8 May, 2023', '2023-05-08T13:56:00.000Z'],
  ['2026-02-10T07:30:15.250+08:00', '2026-02-09T23:30:15.250Z'],
  ['2026-02-10 07:30', '2026-02-10T07:30:00.000Z'],
  ['25/12/2024 10:00', '2024-12-25T10:00:00.000Z'],
])('the date %s is %s', (written, iso) => {
  expect(new Date(parseDate(written)).toISOString()).toBe(iso);
});

test.each([
  [null],
  [''],
  [0],
  [1e300],
  [{}],
  ['yesterday'],
  ['June 19'],
  ['01/02/2024 10:00'],
  ['2023-02-30T10:00:00Z'],
  ['2023-13-1 @10h 00m'],
])('%j is no clear date', (written) => expect(parseDate(written)).toBeUndefined());

test.each(['2024-01-05@00h30m00s', 'January 5, 2024 12:30am', '2024-01-05T00:30:00'])('%s is local time', (written) => {
  vi.stubEnv('TZ', 'Asia/Singapore');
  const at = parseDate(written);
  vi.unstubAllEnvs();
  expect(new Date(at).toISOString()).toBe('2024-01-04T16:30:00.000Z');
});

const cut = (text, size) => text.match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
const sizes = fc.integer({ min: 1, max: 9 });

test('the objects of a list come out whole wherever the chunks are cut', async () => {
  const awkward = fc.string({ unit: fc.constantFrom('\\', '"', '{', '}', '[', ']', 'a') });
  const lists = fc.array(fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue({ maxDepth: 3 }))));
  const property = fc.asyncProperty(lists, sizes, async (list, size) => {
    const text = JSON.stringify(list);
    expect(await Array.fromAsync(objectsOf(cut(text, size)))).toEqual(JSON.parse(text));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test('lines keep their numbers wherever the chunks are cut', async () => {
  const texts = fc.string({ unit: fc.constantFrom('\r', '\n', 'a') });
  const property = fc.asyncProperty(texts, sizes, async (text, size) => {
    expect((await Array.fromAsync(linesOf(cut(`${text}z`, size)))).flat()).toEqual(`${text}z`.split(/\r\n?|\n/));
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
