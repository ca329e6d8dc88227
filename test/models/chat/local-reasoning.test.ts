import { afterAll, beforeAll, expect, test } from 'vitest';
import { answer } from '../../../core/models/chat/local/answer.ts';
import { type Engine, loadEngine } from '../../../core/models/chat/local/engine.ts';
import { PromptFormat } from '../../../core/models/chat/local/prompt.ts';
import { ensureTestChatModel } from '../../support/test-chat-model.ts';
import { call, saying } from './calls.ts';

const DOWNLOAD_MS = 900_000;
let engine: Engine;

// The test model cannot reason, so it is given Qwen3.5's chat format, whose special tokens it shares.
beforeAll(async () => {
  const loaded = await loadEngine(await ensureTestChatModel(), 512);
  const { library, model } = loaded;
  Object.assign(model.fileInfo.metadata.tokenizer, { chat_template: '</think>' });
  const resolveChatWrapper = (_model, { customWrapperSettings }) =>
    new library.QwenChatWrapper({ ...customWrapperSettings.qwen, variation: '3.5' });
  engine = { ...loaded, windowTokens: 120, library: { ...library, resolveChatWrapper } };
}, DOWNLOAD_MS);

afterAll(() => engine.llama.dispose());

test.each([
  // A model this small answers without its thought in view, unless it has reasoned.
  [false, /assistant\n<think>\n\n<\/think>\n\n[^<]+$/],
  [true, /assistant\n<think>\n\s*\S[\s\S]*<\/think>\n\n<thought>/],
])('with reasoning %s, the model sees its reasoning closed and the caller sees none', async (reasoning, seen) => {
  const request = saying('Why is the sky blue?', {
    reasoning,
    opensWithThought: true,
    temperature: 0,
    maxOutputTokens: 16,
  });
  const prompt = new PromptFormat(engine).render(request);
  const { text } = await call({ stream: () => answer(engine, prompt, request, new AbortController().signal) });
  expect(text).toMatch(/^<thought>[^<]+<\/thought>[^<]+$/);
  expect(engine.model.detokenize(engine.caches.turn.sequence.contextTokens, true)).toMatch(seen);
  expect(engine.caches.turn.sequence.nextTokenIndex).toBeLessThan(engine.windowTokens);
  expect(engine.model.detokenize(prompt.tokens.slice(0, prompt.stableTokens), true)).toMatch(/<\|im_start\|>user\n$/);
});
