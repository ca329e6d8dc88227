import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryFolder, testAgent, testCore } from '../../support/test-core.ts';

const ROBERTA = { emotionModel: 'roberta-base-go_emotions' };

async function folderThatChoseRoberta() {
  const { core, pair, reopen } = await testCore();
  core.store.settings.write('smallModels', { ...ROBERTA, embedder: 'all-MiniLM-L6-v2' });
  await core.close();
  return { core: reopen(), pair };
}

test('a folder that chose RoBERTa opens with the reader, and keeps its embedder', async () => {
  const { core } = await folderThatChoseRoberta();
  expect(core.models.smallModels).toEqual({ embedder: 'all-MiniLM-L6-v2' });
  expect((await core.models.inference.read('Thank you so much!')).labels).toContain('gratitude');
});

test('so does a folder that imports its archive', async () => {
  const path = join(temporaryFolder(), 'all.zip');
  await (await folderThatChoseRoberta()).core.transfer.exports.archive(path);
  const { core, pair, call, reopen } = await testCore();
  await core.transfer.imports.run({ path, pair });
  expect((await call('GET', '/models/catalogue')).body.smallModels.chosen.emotionModel).toBe('reader');
  await core.close();
  expect((await reopen().models.inference.read('Thank you so much!')).labels).toContain('gratitude');
});

test('the reader can be named, and RoBERTa is refused by name', async () => {
  const refusal = {
    code: 'INVALID_ARGUMENT',
    message: 'emotionModel must be one of reader. There is no model "roberta-base-go_emotions".',
  };
  const { call } = await testCore();
  expect((await call('PUT', '/models/small', { emotionModel: 'reader' })).status).toBe(200);
  expect(await call('PUT', '/models/small', ROBERTA)).toMatchObject({ status: 400, body: { error: refusal } });
  await testAgent(undefined, { emotionModel: 'reader' });
  await expect(testAgent(undefined, ROBERTA)).rejects.toMatchObject(refusal);
});
