import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from 'vitest';
import { bundleOf } from '../../scripts/test-bundles.ts';
import { isExtraction, messagesIn, teacher, testMemory } from '../support/memory.ts';

const PROCESS = bundleOf('test/support/consolidate-process.ts');
const THINGS = 'canoe banjo loom kiln tuba yurt anvil sextant hammock tandem abacus easel ukulele sundial'.split(' ');
const MESSAGES = THINGS.map((thing) => `I own a ${thing}`);
const LESSONS = Object.fromEntries(THINGS.map((thing) => [`I own a ${thing}`, `The user owns a ${thing}`]));

test.each([
  ['while the model reads', (kill) => kill()],
  ['just as the answer ends', (kill, request) => void request.closed.then(kill)],
])('killed %s, each message is processed exactly once after a restart', async (_, strike) => {
  const { core, pair, plant, server, folder, reopen } = await testMemory(LESSONS);
  plant(
    MESSAGES.flatMap((text) => [text, 'Lovely.']),
    { learnFacts: true },
  );
  await core.close();

  const child = spawn(process.execPath, [PROCESS, folder, server.baseUrl], { stdio: 'inherit' });
  server.enqueue(teacher(LESSONS), (request) => {
    strike(() => child.kill('SIGKILL'), request);
    return teacher(LESSONS)(request);
  });
  expect(await once(child, 'exit')).toEqual([null, 'SIGKILL']);

  const { memory } = reopen();
  const doneBefore = memory.facts.list(pair).length;
  expect([6, 12]).toContain(doneBefore);
  server.requests.length = 0;
  await memory.consolidate(pair);
  await memory.consolidate(pair);

  expect(server.requests.filter(isExtraction).flatMap(messagesIn)).toEqual(MESSAGES.slice(doneBefore));
  const sources = memory.facts
    .list(pair)
    .flatMap(({ id }) => memory.facts.versions(id).flatMap((version) => version.sources));
  expect(sources.map(({ text }) => text).sort()).toEqual(MESSAGES.toSorted());
  expect(memory.status(pair).pending).toBe(0);
});
