import { readFileSync, truncateSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readImport } from '../../../core/features/transfer/read-import.ts';
import { UnfinishedImports } from '../../../core/features/transfer/sql/staging.ts';
import { undoUnfinished } from '../../../core/features/transfer/undo-import.ts';
import { RapportError } from '../../../core/platform/errors.ts';
import { gptConversation, importFixture, tavernChat } from '../../support/chat-files.ts';
import { filesIn, testTransfer, zipOf } from '../../support/transfer.ts';

const RUNS = Number(process.env.RAPPORT_FUZZ_RUNS ?? 60);
const EXPORT = JSON.stringify([gptConversation('a', ['x'.repeat(5_000)])]);

/** A zip whose one entry claims another size or checksum in the central directory. */
function claiming(name, offset, value) {
  const zip = Buffer.from(zipOf({ [name]: EXPORT }));
  zip.writeUInt32LE(value, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + offset);
  return zip;
}
const [CHECKSUM, UNPACKED_SIZE] = [16, 24];

test.each([
  ['an empty file', '', /empty/],
  ['blank space', ' \r\n', /empty/],
  ['an empty list', '[]', /empty list/],
  ['prose', 'Dear diary', /not a PNG card, a zip, JSON/],
  ['JSON that is cut off', '{"name": "Bram', /not valid JSON/],
  ['deep nesting', '['.repeat(100_000), /nested too deep.*100/],
  ['deep nesting in a line', `${tavernChat(['a'])}\n${'{"a":'.repeat(101)}`, /nested too deep/],
  ['a zip of other things', zipOf({ 'notes.txt': 'hi' }), /no card.json/],
  ['a zip that is cut off', zipOf({ 'conversations.json': EXPORT }).subarray(0, 100), /damaged or cut off/],
  ['a path that leaves the zip', zipOf({ '../../conversations.json': EXPORT }), /leaves it \(\.\.\/\.\.\//],
  ['an absolute path', zipOf({ '/etc/conversations.json': EXPORT }), /leaves it/],
  ['an export that unpacks past 2 GB', claiming('conversations.json', UNPACKED_SIZE, 3e9), /Unpacked.*too large.*2 GB/],
  ['a card that unpacks past 50 MB', claiming('card.json', UNPACKED_SIZE, 6e7), /Unpacked.*too large.*50 MB/],
  ['a zip that unpacks past what it declares', claiming('conversations.json', UNPACKED_SIZE, 10), /too many bytes/],
  ['a zip that fails its checksum', claiming('conversations.json', CHECKSUM, 1), /checksum/],
])('%s is refused by name', async (_, content, message) => {
  const { bring, sessions } = await testTransfer();
  await expect(bring(content)).rejects.toThrow(message);
  expect(sessions()).toEqual([]);
});

test('a file that is too large, missing or a folder is refused by name', async () => {
  const { fileOf, importPath, folder } = await testTransfer();
  const path = fileOf('{"name":');
  truncateSync(path, 51 * 2 ** 20);
  await expect(importPath(path)).rejects.toMatchObject({
    code: 'TOO_LARGE',
    message: expect.stringContaining('50 MB'),
  });
  await expect(importPath(`${path}-not`)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  await expect(importPath(folder)).rejects.toThrow(/not a file/);
});

const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 })), { minLength: 1, maxLength: 4 });
const withBytesChanged = (bytes) =>
  edits.map((list) =>
    list.reduce((file, [place, removed, added]) => {
      const at = place % file.length;
      return Buffer.concat([file.subarray(0, at), added, file.subarray(at + removed)]);
    }, bytes),
  );

/** Puts any JSON in place of a few of the values of each line. */
const oddValue = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0, 1, 2, 0.5, 1e300, '', '__proto__', { toString: 1 }),
);
const withValuesChanged = (text) =>
  fc.array(fc.tuple(fc.nat(), oddValue), { minLength: 1, maxLength: 3 }).map((list) => {
    const lines = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const placesIn = (node) =>
      node && typeof node === 'object' ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])]) : [];
    const places = placesIn(lines);
    for (const [place, value] of list) Reflect.set(...places[place % places.length], value);
    return lines.map((line) => JSON.stringify(line)).join('\n');
  });

test('changed bytes and changed values give a result or a named error, and can always be taken back', async () => {
  const [from, { core, pair, fileOf, contents }] = [await testTransfer(), await testTransfer()];
  await from.say('be more direct');
  const archive = Object.entries(filesIn(await from.archive()));
  const [tavern, gpt, zip] = ['chat-spaced-date-swipes.jsonl', 'chatgpt-fork.json', 'chatgpt-split.zip'].map((name) =>
    readFileSync(importFixture(name)),
  );
  const files = [
    ...[tavern, gpt, zip].map(withBytesChanged),
    ...[`${tavern}`, JSON.stringify(JSON.parse(`${gpt}`))].map(withValuesChanged),
    fc
      .constantFrom(...archive.filter(([, text]) => text))
      .chain(([name, text]) =>
        withValuesChanged(text).map((changed) => zipOf({ ...Object.fromEntries(archive), [name]: changed })),
      ),
  ];
  const { database } = core.store;
  const supervision = { signal: new AbortController().signal, onProgress: () => undefined };
  const before = await contents();
  const outcomes = new Set();
  for (const file of files) {
    const property = fc.asyncProperty(file, async (content) => {
      const importId = new UnfinishedImports(database).begin('a test').id;
      const job = {
        file: { path: fileOf(content) },
        fileName: 'file',
        databaseFile: database.file,
        mainWrites: database.writes,
        importId,
        pair,
        now: 1,
        zone: 'UTC',
      };
      const outcome = await readImport(job, supervision).then(
        ({ kind }) => kind,
        (error) => error,
      );
      await undoUnfinished({ ...core, ledger: core.relationships.ledger });
      if (typeof outcome !== 'string' && !(outcome instanceof RapportError)) throw outcome;
      outcomes.add(outcome.code ?? outcome);
    });
    await fc.assert(property, { seed: 5, numRuns: RUNS, endOnFailure: true, includeErrorInReport: true });
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['chats', 'archive', 'INVALID_FILE']));
  expect(await contents()).toEqual(before);
}, 600_000);
