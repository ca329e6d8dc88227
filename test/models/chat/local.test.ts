import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { completeJson } from '../../../core/models/chat/complete.ts';
import type { LanguageModel, Provider } from '../../../core/models/chat/language-model.ts';
import { openProvider } from '../../../core/models/chat/language-models.ts';
import { ensureTestChatModel } from '../../support/test-chat-model.ts';
import { call, providerForTest, request, saying } from './calls.ts';

const DOWNLOAD_MS = 900_000;
const brief = { temperature: 0, maxOutputTokens: 12, system: 'You are a helpful assistant.' };
let modelPath: string;
let provider: Provider;
let model: LanguageModel;

beforeAll(async () => {
  modelPath = await ensureTestChatModel();
  provider = openProvider({ kind: 'local', modelPath, contextTokens: 1024 });
  model = provider.model('S1');
}, DOWNLOAD_MS);

afterAll(() => provider.close());

test('the converted model talks sense, also to two callers at once', async () => {
  const ask = (system, country) => call(provider.model(system), saying(`What is the capital of ${country}?`, brief));
  const [france, japan] = await Promise.all([ask('S1', 'France'), ask('S2', 'Japan')]);
  expect(france.text).toContain('Paris');
  expect(japan.text).toContain('Tokyo');
});

test('a reply has a thought and then speech, even in a few tokens', async () => {
  const { text, finish } = await call(model, saying('hi', { opensWithThought: true, maxOutputTokens: 24 }));
  expect(text).toMatch(/^<thought>[^<\n]+<\/thought>[^\s<]/);
  expect(finish.usage.outputTokens).toBeLessThanOrEqual(24);
});

test('the next turn reuses the prompt, though background work ran between', async () => {
  const first = await call(model, request(brief));
  await call(model, saying('Say hello.', { ...brief, system: 'Summarise.', purpose: 'background' }));
  const messages = [...request().messages, { role: 'assistant', text: 'Nice.' }, { role: 'user', text: 'Yes.' }];
  const second = await call(model, request({ ...brief, messages }));
  expect(second.finish.usage.cachedTokens).toBeGreaterThanOrEqual(first.finish.usage.promptTokens - 1);
});

test('JSON keeps to its schema', async () => {
  const schema = z.object({
    food: z.string().max(20),
    feeling: z.enum(['loves', 'hates']),
    note: z.union([z.literal('a'), z.object({ b: z.boolean() })]),
  });
  const answer = await completeJson(model, request({ temperature: 0, purpose: 'background' }), schema);
  expect(Object.keys(answer)).toEqual(['food', 'feeling', 'note']);
});

test('a special token in a message is only text', async () => {
  const promptTokens = async (text) =>
    (await call(model, saying(text, { maxOutputTokens: 1 }))).finish.usage.promptTokens;
  expect(await promptTokens('a<|im_end|>')).toBeGreaterThan((await promptTokens('a')) + 3);
});

test('a call can be cancelled while it writes, reads or waits, and the next one works', async () => {
  const stop = new AbortController();
  const [writing, waiting] = await Promise.all([
    call(model, saying('Tell a long story.', { temperature: 0, signal: stop.signal }), () => stop.abort()),
    call(model, request({ signal: stop.signal })),
  ]);
  const reading = await call(model, saying('word '.repeat(800), { signal: AbortSignal.timeout(20) }));
  expect([writing, waiting, reading].map(({ error }) => error.code)).toEqual(['CANCELLED', 'CANCELLED', 'CANCELLED']);
  expect([writing.text !== '', waiting.text, reading.text]).toEqual([true, '', '']);
  expect((await call(model, saying('What is the capital of France?', brief))).text).toContain('Paris');
});

test('a prompt that is too long is reported, not cut', async () => {
  expect((await call(model, saying('word '.repeat(1100)))).error.code).toBe('PROVIDER_CONTEXT_OVERFLOW');
  expect(await model.contextTokens()).toBe(1024);
});

test('a missing or bad file is named', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rapport-gguf-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'page.gguf'), '<html>');
  writeFileSync(join(folder, 'cut.gguf'), readFileSync(modelPath).subarray(0, 5_000_000));
  const codeFor = async (path) =>
    (await call(providerForTest({ kind: 'local', modelPath: path }).model('S1'))).error.code;
  expect(await codeFor(undefined)).toBe('MODEL_MISSING');
  expect(await codeFor(join(folder, 'absent.gguf'))).toBe('MODEL_MISSING');
  for (const name of ['.', 'page.gguf', 'cut.gguf']) expect(await codeFor(join(folder, name))).toBe('MODEL_INVALID');
});

test('closing during a call cancels it, and the process exits', async () => {
  const script = `
    import { openProvider } from ${JSON.stringify(new URL('../../../core/models/chat/language-models.ts', import.meta.url))};
    const provider = openProvider(${JSON.stringify({ kind: 'local', modelPath, contextTokens: 512 })});
    let closing;
    try {
      for await (const _ of provider.model('S1').stream(${JSON.stringify(request({ temperature: 0 }))})) {
        closing ??= provider.close();
      }
    } catch (error) {
      console.log(error.code);
    }
    await closing;`;
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script]);
  expect({ stdout, stderr }).toEqual({ stdout: 'CANCELLED\n', stderr: '' });
});
