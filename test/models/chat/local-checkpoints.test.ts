import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { answer } from '../../../core/models/chat/local/answer.ts';
import { type Engine, loadEngine } from '../../../core/models/chat/local/engine.ts';
import { PromptFormat } from '../../../core/models/chat/local/prompt.ts';
import { ShownTools } from '../../../core/models/chat/local/shown-tools.ts';
import { standingText, TOOL_RULES } from '../../../core/turn/prompt/standing-rules.ts';
import { writeMiniatureQwen } from '../../support/miniature-qwen.ts';
import { call, saying, stepOf, withTools } from './calls.ts';
import { qwenTemplate } from './qwen-template.ts';

const PERSONA = 'You are Kai.';
const SUMMARY = '\n\n<summary>\nThey spoke of turnips.\n</summary>';
const folder = mkdtempSync(join(tmpdir(), 'rapport-qwen-'));
let engine: Engine;
let format: PromptFormat;
let shownTools: ShownTools;

beforeAll(async () => {
  const path = join(folder, 'miniature.gguf');
  writeMiniatureQwen(path, qwenTemplate('\n', '{{ c.function | tojson }}'));
  engine = { ...(await loadEngine(path)), isSmall: false };
  format = new PromptFormat(engine);
}, 120_000);

beforeEach(async () => {
  shownTools = new ShownTools(engine, format);
  await engine.caches.turn.rewindFor([]);
});

afterAll(async () => {
  await engine.llama.dispose();
  rmSync(folder, { recursive: true });
});

/** The nth turn of a conversation whose window begins at `first`. */
function turn(nth, { first = 1, summary = '', hasTools = true, steps = [], ...changes } = {}) {
  const earlier = Array.from({ length: nth - first }, (_, index) => [
    { role: 'user', text: `Message ${first + index}` },
    { role: 'assistant', text: `Reply ${first + index}` },
  ]);
  const messages = [...earlier.flat(), { role: 'user', text: `<context>Calm</context> Message ${nth}` }];
  const standing = standingText(PERSONA, hasTools);
  const system = standing + summary;
  const settings = { system, messages, temperature: 0, maxOutputTokens: 8, ...(!hasTools && { tools: undefined }) };
  return withTools({ steps, rules: `${TOOL_RULES}\n\n` }, { ...settings, standingLength: standing.length, ...changes });
}

/** Answers, checks the reported reuse against llama.cpp's own count, and gives the part of the prompt that was read. */
async function ask(request) {
  const { tokenMeter } = engine.caches[request.purpose].sequence;
  const before = tokenMeter.usedInputTokens;
  const prompt = shownTools.promptFor(request);
  const { text, finish } = await call({ stream: () => answer(engine, prompt, request, new AbortController().signal) });
  const unread = prompt.tokens.slice(finish.usage.cachedTokens);
  // The last token is sampled from, and the meter counts that as output.
  if (!request.reasoning) expect(tokenMeter.usedInputTokens - before).toBe(unread.length - 1);
  return { text, prompt, read: engine.model.detokenize(unread, true) };
}

test('the miniature needs checkpoints, and gets more window for its tools', () => {
  expect([engine.caches.turn.sequence.needsCheckpoints, engine.windowTokens]).toEqual([true, 6_144]);
});

test('a recurrent model reads only the last exchange, across background work and a change of route', async () => {
  await ask(turn(1));
  await ask(saying('Summarise.', { purpose: 'background', maxOutputTokens: 4 }));
  expect((await ask(turn(2, { reasoning: true }))).read).toMatch(/^Message 1</);
  expect((await ask(turn(3))).read).toMatch(/^Message 2</);
});

test('a restored state gives the answer that a whole reading gives', async () => {
  await ask(turn(1));
  await ask(turn(2));
  const restored = await ask(turn(3));
  const other = await ask(turn(3, { system: 'You are Ida.' }));
  const whole = await ask(turn(3));
  expect([restored.read.includes(PERSONA), whole.read.includes(PERSONA)]).toEqual([false, true]);
  expect(restored.text).toBe(whole.text);
  expect(other.text).not.toBe(whole.text);
});

test('many rounds of calls do not cost the next turn its checkpoint', async () => {
  const steps = [];
  for (const id of ['a', 'b', 'c', 'd', 'e']) {
    await ask(turn(2, { steps }));
    steps.push(stepOf({ text: '', calls: [{ id, name: 'clock', input: '{}' }] }));
  }
  expect((await ask(turn(3))).read).toMatch(/^Message 2</);
});

test('the persona and the rules are not read again when the window moves, or when its summary comes', async () => {
  for (let nth = 1; nth <= 5; nth++) await ask(turn(nth));
  const moved = await ask(turn(6, { first: 4 }));
  const summarised = await ask(turn(7, { first: 4, summary: SUMMARY }));
  const summarisedAgain = await ask(turn(8, { first: 7, summary: SUMMARY.replace('They', 'We') }));
  for (const { read } of [moved, summarised, summarisedAgain]) expect(read).not.toContain('private thought');
});

test('turns that are offered no tools go on from the cache, and may call none', async () => {
  await ask(turn(2));
  for (const nth of [3, 4]) {
    const { read, prompt } = await ask(turn(nth, { hasTools: false }));
    expect([read.slice(0, 9), prompt.tools.mayCall]).toEqual([`Message ${nth - 1}`, false]);
  }
  expect((await ask(turn(5))).read).toMatch(/^Message 4</);
});

test.each([
  ['is another conversation', { summary: SUMMARY, first: 2 }],
  ['has lost its summary', {}],
  ['would not fit beside them', { summary: SUMMARY, windowTokens: 1_200 }],
])('a turn without tools is shown none if it %s', async (_, { windowTokens = engine.windowTokens, ...changes }) => {
  shownTools = new ShownTools({ ...engine, windowTokens }, format);
  await ask(turn(2, { summary: SUMMARY }));
  const request = turn(3, { hasTools: false, ...changes });
  expect(shownTools.promptFor(request)).toEqual(format.render(request));
});
