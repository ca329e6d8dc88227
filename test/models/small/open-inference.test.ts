import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdtemp, open, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { openInference, smallModelsStatus } from '../../../core/models/small/open-inference.ts';
import { similarity } from '../../../core/models/small/similarity.ts';
import { modelsFolder } from '../../../core/platform/locations.ts';
import { realInference } from '../../support/real-inference.ts';

const WEIGHTS = 'Xenova/all-MiniLM-L6-v2/onnx/model_quantized.onnx';

const shared = realInference();
beforeAll(() => shared.warmUp());

const DOWNLOADED = { embedder: 'all-MiniLM-L6-v2' };
const downloaded = realInference(DOWNLOADED);

/** An empty models folder, and a hub on loopback that serves the real files while it is online. */
async function freshMachine() {
  await downloaded.embed(['hello']);
  const folder = await mkdtemp(join(tmpdir(), 'rapport-models-'));
  const hub = { online: true };
  const server = createServer((request, response) => {
    if (!hub.online) request.socket.destroy();
    else createReadStream(join(modelsFolder(), request.url.replace('/resolve/main', ''))).pipe(response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(async () => {
    server.close();
    await rm(folder, { recursive: true });
  });
  function start(options = {}) {
    const hubUrl = `http://127.0.0.1:${server.address().port}`;
    const inference = openInference({ modelsFolder: folder, hubUrl, ...DOWNLOADED, ...options });
    onTestFinished(() => inference.close());
    return inference;
  }
  return { folder, hub, start };
}

test('vectors follow meaning, and do not depend on the other texts in the call', async () => {
  const [cat, kitten, tax] = await shared.embed(['I have a cat', 'I own a kitten', 'Tax is due in April. '.repeat(9)]);
  expect(cat).toHaveLength(shared.embedder.dimensions);
  expect(similarity(cat, kitten)).toBeGreaterThan(shared.embedder.thresholds.duplicate);
  expect(similarity(cat, tax)).toBeLessThan(shared.embedder.thresholds.relevant);
  expect(await shared.embed(['I have a cat'])).toEqual([cat]);
});

test.each([
  ['Вчера я купил велосипед', 'Моя сестра работает врачом', 'I bought a bicycle'],
  ['Χάλασε το πλυντήριο πάλι', 'Μου αρέσει πολύ η σοκολάτα', 'The washing machine is broken'],
  ['猫を二匹飼っています', '明日は会議があります', 'I have two cats'],
])('"%s" is like its translation, and unlike "%s"', async (...texts) => {
  const [text, other, translation] = await shared.embed(texts);
  expect(similarity(text, other)).toBeLessThan(shared.embedder.thresholds.relevant * 1.5);
  expect(similarity(text, translation)).toBeGreaterThan(shared.embedder.thresholds.relevant * 2);
});

test('a turn does not wait for a long background call', async () => {
  const background = shared.embed(Array(30).fill('an old message'), 'background').then(() => 'background');
  expect(await Promise.race([background, shared.read('hello').then(() => 'turn')])).toBe('turn');
  await background;
});

test('offline, an embedder that has to be downloaded is missing; online again, the next call fetches it', async () => {
  const { folder, hub, start } = await freshMachine();
  const progress = [];
  const inference = start({ onProgress: (step) => progress.push(step) });
  hub.online = false;
  expect((await inference.read('hello')).route).toBe('SIMPLE');
  await expect(inference.embed(['hello'])).rejects.toMatchObject({
    code: 'MODEL_MISSING',
    retryable: true,
    message: expect.stringContaining('Check your connection'),
  });
  expect(smallModelsStatus(folder, DOWNLOADED)).toMatchObject({ ready: false, missingBytes: 22_972_370 + 711_661 });

  hub.online = true;
  expect(await inference.embed(['hello'])).toEqual(await downloaded.embed(['hello']));
  expect(smallModelsStatus(folder, DOWNLOADED)).toMatchObject({ ready: true, missingBytes: 0 });
  expect(progress.at(-1)).toMatchObject({ modelId: 'all-MiniLM-L6-v2', totalBytes: 22_972_370 });
});

test('weights with a few wrong bytes are named, and fetched again', async () => {
  const { folder, hub, start } = await freshMachine();
  await start().embed(['hello']);
  const file = await open(join(folder, WEIGHTS), 'r+');
  await file.write('damage', 5_000_000);
  await file.close();

  hub.online = false;
  const inference = start();
  await expect(inference.embed(['hello'])).rejects.toThrow(`${join(folder, WEIGHTS)} was damaged`);
  hub.online = true;
  expect(await inference.embed(['hello'])).toEqual(await downloaded.embed(['hello']));
});

test('an unknown model is refused with the choices', () => {
  expect(() => openInference({ modelsFolder: modelsFolder(), embedder: 'nope' })).toThrow(
    'embedder must be one of granite-multilingual, all-MiniLM-L6-v2.',
  );
});

test('closing stops a download, and later calls are refused', async () => {
  const inference = (await freshMachine()).start();
  const refused = expect(inference.warmUp()).rejects.toMatchObject({ code: 'CLOSED' });
  await inference.close();
  await refused;
  await expect(inference.read('hello')).rejects.toMatchObject({ code: 'CLOSED' });
});

test('a process waits for its answers, then ends without closing', async () => {
  const script = `
    import { openInference } from '${new URL('../../../core/models/small/open-inference.ts', import.meta.url)}';
    const inference = openInference({ modelsFolder: process.argv[1] });
    for (const text of ['hello', 'again']) console.log((await inference.read(text)).route);`;
  const { stdout } = await promisify(execFile)(process.execPath, ['--input-type=module', '-e', script, modelsFolder()]);
  expect(stdout).toBe('SIMPLE\nSIMPLE\n');
});
