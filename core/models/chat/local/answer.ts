import { wordsOf } from '../../../language/words.ts';
import type { ModelEvent, ModelRequest, ModelTools, ToolRequest } from '../language-model.ts';
import { parseJson } from '../parse-json.ts';
import { CALL_OPENINGS, CALL_TAG, readWrittenCalls } from '../written-calls.ts';
import type { Engine } from './engine.ts';
import { jsonGrammar, openingGrammar } from './grammar.ts';
import type { Prompt } from './prompt.ts';
import { type Passage, Writer } from './writer.ts';

const THOUGHT_TOKENS = 48;
const REASONING_TOKENS = 384;
/** Kept free for inserted tags, so that the sequence never fills: a full one would drop the prompt's start. */
const MARGIN_TOKENS = 32;
/** With less room than this for an answer, the prompt counts as too long. */
const SMALLEST_ANSWER_TOKENS = 64;
const TWO_SENTENCES = /(?:[^.!?。！？]{6,}[.!?。！？]+){2}["”]?$/;

/** A title such as "Dr." and the number of an item end no sentence. */
const SENTENCE_END = /(?:(?<!\d|\b(?:Mrs?|Ms|Dr|St|vs|\p{L}))\.|[!?。！？])\s*$/u;
const ONE_LINE_WORDS = 20;
const CALL_TOKENS = 1_024;
/** Names, ids and quotations have to be copied exactly, which a companion's temperatures would spoil. */
const CALL_TEMPERATURE = 0.2;
const RESULT_TAG = '<tool_response>';
const CALL_MARKUP = [...CALL_OPENINGS, '</tool_call>', RESULT_TAG];

/** Left to itself, a small model writes its answer as the thought, or thinks as if it were the user. */
const SMALL_MODEL_THOUGHT_START = 'The user';
/** A small model that has spoken often goes on to copy the prompt's format. */
const SMALL_MODEL_STOP_TEXTS = ['<thought>', '</thought>', '<context>', '<memories>', '<summary>'];

const roomAfter = (prompt: Prompt, engine: Engine) => engine.windowTokens - prompt.tokens.length - MARGIN_TOKENS;

export function fits(prompt: Prompt, request: ModelRequest, engine: Engine): boolean {
  return roomAfter(prompt, engine) >= Math.min(request.maxOutputTokens, SMALLEST_ANSWER_TOKENS);
}

interface Spoken {
  reason: 'stop' | 'length';
  isBlank: boolean;
}

async function* spoken(writer: Writer, passage: Passage): AsyncGenerator<ModelEvent, Spoken> {
  const writing = writer.write(passage);
  let isBlank = true;
  try {
    for (let step = await writing.next(); ; step = await writing.next()) {
      if (step.done) return { reason: step.value, isBlank };
      isBlank &&= step.value.trim() === '';
      yield { type: 'text', delta: step.value };
    }
  } finally {
    await writing.return('stop');
  }
}

/** Lets the model finish the calls that it has begun. They are not shown, and may use more room than speech. */
async function writeCalls(writer: Writer, { offered }: ModelTools, maxTokens: number): Promise<ToolRequest[]> {
  const opening = writer.stoppedAt;
  const firstToken = writer.outputTokens;
  writer.insert(opening);
  const passage = { temperature: CALL_TEMPERATURE, maxTokens, mayRepeat: true, stopTexts: [RESULT_TAG] };
  const pieces = await Array.fromAsync(writer.write(passage));
  return readWrittenCalls(opening + pieces.join(''), offered, writer.outputTokens - firstToken >= maxTokens).calls;
}

/** A line of chat that has ended is the reply: what a small model adds under it is mostly an echo. */
function hasSaidEnough(text: string, enoughWords: number): boolean {
  const isWholeLine = enoughWords <= ONE_LINE_WORDS && /[.!?]\s*\n$/.test(text);
  return isWholeLine || (SENTENCE_END.test(text) && wordsOf(text).length >= enoughWords);
}

async function shapeOf(
  engine: Engine,
  { jsonSchema, enoughWords }: ModelRequest,
  allowedTag?: string,
): Promise<Partial<Passage>> {
  if (!jsonSchema) return { openingGrammar: await openingGrammar(engine, allowedTag, enoughWords !== undefined) };
  return {
    grammar: await jsonGrammar(engine.llama, jsonSchema),
    mayRepeat: true,
    isComplete: (text) => /[\]}"\s]$/.test(text) && parseJson(text) !== undefined,
  };
}

/** Generates an answer to a prompt that `fits`: any hidden reasoning, any thought, the speech or JSON, and any calls. */
export async function* answer(
  engine: Engine,
  prompt: Prompt,
  request: ModelRequest,
  signal: AbortSignal,
): AsyncGenerator<ModelEvent> {
  const { temperature, jsonSchema, enoughWords } = request;
  const { reasoningEnd, tools } = prompt;
  const cache = engine.caches[request.purpose];
  const writer = new Writer(engine, cache, signal);
  const cachedTokens = await writer.read(prompt);
  const answerTokens = Math.min(request.maxOutputTokens, roomAfter(prompt, engine));

  if (reasoningEnd) {
    const maxTokens = Math.min(REASONING_TOKENS, roomAfter(prompt, engine) - answerTokens);
    await Array.fromAsync(writer.write({ temperature, maxTokens, stopTexts: [reasoningEnd] }));
    writer.insert(`${reasoningEnd}\n\n`);
  }
  const lastToken = writer.outputTokens + answerTokens;
  const shape = await shapeOf(engine, request);

  const hasThought = request.opensWithThought && !jsonSchema;
  const needsGuiding = hasThought && engine.isSmall;
  if (hasThought) {
    const opening = `<thought>${needsGuiding ? SMALL_MODEL_THOUGHT_START : ''}`;
    writer.insert(opening);
    yield { type: 'text', delta: opening };
    yield* spoken(writer, {
      ...(!needsGuiding && shape),
      temperature,
      maxTokens: Math.min(THOUGHT_TOKENS, answerTokens / 2),
      stopTexts: ['<', '\n'],
      isComplete: (text) => TWO_SENTENCES.test(text),
    });
    // With its thought in view, a small model goes on narrating ("I would tell them…") and never speaks to the user.
    // One that reasons does not, and would lose its reasoning too.
    if (needsGuiding && !reasoningEnd) await writer.read(prompt);
    else writer.insert(`</thought>${tools?.gapBeforeCall ?? '\n'}`);
    yield { type: 'text', delta: '</thought>' };
  }
  const speech = {
    temperature,
    maxTokens: lastToken - writer.outputTokens,
    lastReply: enoughWords ? request.messages.findLast(({ role }) => role === 'assistant')?.text : undefined,
    isComplete: (text: string) => enoughWords !== undefined && hasSaidEnough(text, enoughWords),
    stopTexts: [...prompt.stopTexts, ...(needsGuiding ? SMALL_MODEL_STOP_TEXTS : []), ...(tools ? CALL_MARKUP : [])],
  };
  if (request.opening) {
    writer.insert(request.opening);
    yield { type: 'text', delta: request.opening };
  }
  const start = request.opening ? {} : tools?.mayCall ? await shapeOf(engine, request, CALL_TAG) : shape;
  const { reason, isBlank } = yield* spoken(writer, { ...speech, ...start });
  let ending = reason;

  if (tools?.mayCall && CALL_OPENINGS.some((tag) => writer.stoppedAt.startsWith(tag))) {
    const roomTokens = engine.windowTokens - cache.sequence.nextTokenIndex - MARGIN_TOKENS;
    const calls = await writeCalls(writer, tools, Math.min(CALL_TOKENS, roomTokens));
    for (const call of calls) yield { type: 'tool', call };
    if (calls.length === 0 && isBlank) {
      // Nothing could be read as a call, so the model starts over and has to use words.
      await writer.read(prompt);
      if (reasoningEnd) writer.insert(`\n${reasoningEnd}\n\n`);
      ending = (yield* spoken(writer, { ...speech, ...shape })).reason;
    }
  }
  const usage = { promptTokens: prompt.tokens.length, cachedTokens, outputTokens: writer.outputTokens };
  yield { type: 'finish', reason: ending, usage };
}
