import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { testMemory } from './memory.ts';
import { temporaryFolder } from './test-core.ts';

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, data.buffer ? data : strToU8(data)])));

export const filesIn = (path) =>
  Object.fromEntries(Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]));

/** A test core with shorthands for import and export. */
export async function testTransfer(script = {}, options = {}) {
  const made = await testMemory(script, options);
  const { core, pair } = made;
  const files = temporaryFolder();
  const fileOf = (content) => {
    const path = join(files, randomUUID());
    writeFileSync(path, content);
    return path;
  };
  const importPath = (path, request = {}) => core.transfer.imports.run({ path, pair, ...request });
  const archive = async (from = core) => {
    const path = join(files, randomUUID());
    await from.transfer.exports.archive(path);
    return path;
  };
  return {
    ...made,
    fileOf,
    importPath,
    archive,
    bring: (content, request = {}) => importPath(fileOf(content), request),
    /** Every table of an archive made now, to tell whether anything has changed. */
    async contents(from = core) {
      const { 'rapport-archive.json': _manifest, ...tables } = filesIn(await archive(from));
      return tables;
    },
    sessions: () => core.conversations.list(pair, 100),
    page: (sessionId = core.conversations.find(pair).id) => core.transcript.page(sessionId, { limit: 500 }).messages,
  };
}
