import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import * as chatModels from '../../../core/models/chat/built-in/index.ts';
import { fetchFile, localPathOf } from '../../../core/models/downloads/fetch-file.ts';
import { sha256Of, startScriptedHub } from '../../support/scripted-hub.ts';

const content = randomBytes(4000);
const unpinned = { repository: 'maker/model', path: 'onnx/model.onnx' };
const file = { ...unpinned, bytes: content.length, sha256: sha256Of(content) };
let hub: Awaited<ReturnType<typeof startScriptedHub>>;
let options: { modelsFolder: string; hubUrl: string };
let path: string;

beforeEach(async () => {
  hub = await startScriptedHub({
    'maker/model/onnx/model.onnx': content,
    'unsloth/Qwen3.5-4B-GGUF/Qwen3.5-4B-Q4_K_M.gguf': content,
    'HuggingFaceTB/SmolLM2-360M-Instruct/model.safetensors': content,
  });
  options = { modelsFolder: mkdtempSync(join(tmpdir(), 'rapport-models-')), hubUrl: hub.hubUrl };
  path = localPathOf(file, options.modelsFolder);
  mkdirSync(dirname(path), { recursive: true });
});

afterEach(async () => {
  vi.unstubAllEnvs();
  await hub.close();
  rmSync(options.modelsFolder, { recursive: true });
});

async function expectFetched(hubFile = file, changes = {}) {
  expect(sha256Of(readFileSync(await fetchFile('m', hubFile, { ...options, ...changes })))).toBe(file.sha256);
}

describe('fetchFile', () => {
  test('downloads once, with progress, from HF_ENDPOINT', async () => {
    vi.stubEnv('HF_ENDPOINT', `${hub.hubUrl}/`);
    const onProgress = vi.fn();
    await expectFetched(file, { onProgress, hubUrl: undefined });
    expect(onProgress).toHaveBeenCalledWith({ modelId: 'm', step: 'downloading', doneBytes: 4000, totalBytes: 4000 });
    onProgress.mockClear();
    await expectFetched(file, { onProgress });
    expect(onProgress).not.toHaveBeenCalled();
    expect(hub.transfers).toEqual([0]);
  });

  test.each([
    [['cut'], [0, 2000]],
    [['stall'], [0, 2000]],
    [
      ['cut', 'no-ranges'],
      [0, 2000],
    ],
    [
      ['cut', 'cut', 'cut'],
      [0, 2000, 3000, 3500],
    ],
    [[503], [0, 0]],
    [['corrupt'], [0, 0]],
  ])('recovers from %j', async (faults, transfers) => {
    hub.faults.push(...faults);
    await expectFetched(file, { stallMs: 2000 });
    expect(hub.transfers).toEqual(transfers);
  });

  test.each([file, unpinned])('never installs bytes that fail the hash', async (hubFile) => {
    hub.faults.push('corrupt', 'corrupt', 'corrupt');
    const failure = { code: 'DOWNLOAD_FAILED', message: expect.stringContaining('checksum') };
    await expect(fetchFile('m', hubFile, options)).rejects.toMatchObject(failure);
    expect(existsSync(path)).toBe(false);
    await expectFetched(hubFile);
  });

  test.each([401, 403, 404])('reports status %i as a refusal, without a retry', async (status) => {
    hub.faults.push(status);
    await expect(fetchFile('m', file, options)).rejects.toMatchObject({ code: 'DOWNLOAD_REFUSED' });
    expect(hub.transfers).toEqual([0]);
  });

  test('with no network, says where to put the file, and then takes it from there', async () => {
    await hub.close();
    const failure = { code: 'DOWNLOAD_FAILED', retryable: true, message: expect.stringContaining(path) };
    await expect(fetchFile('m', file, options)).rejects.toMatchObject(failure);
    writeFileSync(path, content);
    await expectFetched();
  });

  test('replaces a file that was damaged after its download', async () => {
    await expectFetched();
    writeFileSync(path, Buffer.alloc(content.length));
    await expectFetched();
  });

  test('resumes after a cancel', async () => {
    hub.faults.push('stall');
    const stop = new AbortController();
    const fetching = fetchFile('m', file, { ...options, signal: stop.signal });
    await expect.poll(() => readFileSync(`${path}.part`).length, { timeout: 30_000 }).toBe(2000);
    stop.abort();
    await expect(fetching).rejects.toMatchObject({ code: 'CANCELLED' });
    await expectFetched();
    expect(hub.transfers).toEqual([0, 2000]);
  });

  test('shares one download between callers', async () => {
    await Promise.all([expectFetched(), expectFetched(), expectFetched()]);
    expect(hub.transfers).toEqual([0]);
  });

  test("waits for a living process's lock, and takes over a dead one's", async () => {
    writeFileSync(`${path}.lock`, String(process.ppid));
    const waiting = fetchFile('m', file, { ...options, signal: AbortSignal.timeout(500) });
    await expect(waiting).rejects.toMatchObject({ code: 'CANCELLED' });
    expect(hub.transfers).toEqual([]);
    writeFileSync(`${path}.lock`, String(spawnSync(process.execPath, ['--version']).pid));
    await expectFetched(file, { signal: AbortSignal.timeout(30_000) });
  });

  test('names a models folder that cannot be written', async () => {
    writeFileSync(path, 'a file, not a folder');
    await expect(fetchFile('m', file, { ...options, modelsFolder: path })).rejects.toThrow(/RAPPORT_MODELS/);
  });

  test('keeps paths inside the models folder', () => {
    expect(() => localPathOf({ ...file, path: '../../../x' }, options.modelsFolder)).toThrow(/does not name a file/);
  });
});

describe('chat models', () => {
  const installedIds = () => chatModels.listChatModels(options.modelsFolder).flatMap((m) => (m.installed ? m.id : []));

  test('are listed as installed once downloaded', async () => {
    expect(installedIds()).toEqual([]);
    const installed = await chatModels.installChatModel('qwen3.5-4b', options);
    expect(installedIds()).toEqual(['qwen3.5-4b']);
    expect(chatModels.listChatModels(options.modelsFolder)[0].path).toBe(installed);
  });

  test.each([
    [16, 'qwen3.5-4b'],
    [8, 'smollm3-3b'],
    [6, 'qwen3.5-2b'],
    [3, 'smollm2-360m'],
    [0.5, 'smollm2-135m'],
  ])('%d GiB of memory gets %s', (gibibytes, id) => {
    expect(chatModels.recommendedChatModel(gibibytes * 2 ** 30).id).toBe(id);
  });

  test('a refusal leads to the next that can be had', async () => {
    const installing = chatModels.installChatModel('qwen3.5-2b', options);
    await expect(installing).rejects.toMatchObject({ code: 'DOWNLOAD_REFUSED' });
    expect(chatModels.nextChatModel('qwen3.5-4b').id).toBe('smollm3-3b');
    expect(chatModels.nextChatModel('qwen3.5-2b').id).toBe('smollm2-1.7b');
    expect((await chatModels.nextAvailableChatModel('qwen3.5-2b', options, 16e9)).id).toBe('smollm2-360m');
    expect(await chatModels.nextAvailableChatModel('smollm2-360m', options)).toBeUndefined();
    expect(hub.transfers).toEqual([]);
  });

  test('an unknown id names the choices', async () => {
    await expect(chatModels.installChatModel('nope', options)).rejects.toThrow(/Choose one of qwen3.5-4b/);
  });
});
