import { join } from 'node:path';
import { expect, test } from 'vitest';
import { importFixture } from '../../support/chat-files.ts';
import { runCli } from '../../support/cli.ts';
import { temporaryFolder, testCore } from '../../support/test-core.ts';

test('import prints a line a file and goes on after a bad one, and export works beside a running app', async () => {
  const { folder, say } = await testCore();
  await say('hello');
  const archive = join(temporaryFolder(), 'all.zip');
  const exported = await runCli(['export', archive, '--data', folder, '--json']);
  expect(exported.json()).toMatchObject([{ file: archive, conversations: 1, messages: 2 }]);

  const files = [importFixture('untitled.json'), importFixture('chat-no-header.jsonl'), archive];
  const imported = await runCli(['import', ...files, '--json'], '', { env: { TZ: 'Asia/Singapore' } });
  expect(imported.status).toBe(1);
  expect(imported.json()).toMatchObject([
    { file: files[0], error: { code: 'INVALID_FILE', message: expect.stringContaining('empty') } },
    { file: files[1], type: 'chat', messages: 5, userMessages: 3, firstAt: '2024-09-21T10:05:44Z', warnings: [] },
    { file: archive, type: 'archive', newMessages: 2 },
  ]);
});
