import { mock } from 'node:test';
import { parseArgs } from 'node:util';
import { LlamaContext } from 'node-llama-cpp';
import { summaryPrompt } from '../core/features/memory/learning/summarise.ts';
import { installChatModel } from '../core/models/chat/built-in/index.ts';
import { completeText } from '../core/models/chat/complete.ts';
import type { System } from '../core/models/chat/language-model.ts';
import { givenSettings } from '../core/models/chat/model-settings.ts';
import type { Core } from '../core/open-core.ts';
import { modelsFolder } from '../core/platform/locations.ts';
import type { Turn } from '../core/turn/turn-result.ts';
import { verdict } from './history/figures.ts';
import { pairFor, withCore } from './recall/workbench.ts';

const MOST_EVALUATED = 0.3;
/** Thought and speech together. Short replies make a short history, so the share is harder to meet. */
const REPLY_TOKENS = 48;
const SUMMARY_TOKENS = 64;
const MESSAGES_SUMMARISED = 16;

/** Written by a model. */
const FIRST_NINETEEN = [
  "hey, I'm Dana. just got home from work",
  "I'm a nurse on a children's ward, so the shifts are long",
  'today was rough. we were two people short and my manager just shrugged',
  'anyway my dog Biscuit was very happy to see me, so that helps',
  "he's a beagle, four years old, and he steals socks",
  'what should I cook? I have eggs, rice and half a cabbage',
  'nice, thanks',
  "my sister Ines is visiting from Porto next month and I haven't planned anything",
  "she's vegetarian and hates museums, which rules out most of my ideas",
  'we had a big argument last Christmas and I am a bit nervous about seeing her',
  "it was about who looks after our dad. he's 78 and lives alone",
  "yeah. I don't talk about that much",
  'on a happier note, I signed up for a half marathon in May!',
  'I can run about 8 km now. how would you build up to 21 without wrecking my knees?',
  'haha okay coach',
  "I've also been offered a job at a clinic. better hours, less money",
  'help me weigh it up: I would lose 300 a month but never work nights again',
  "you're right, I should sleep on it",
  'Biscuit just ran past with another sock',
];
const TWENTIETH = 'so what could I do with my sister when she comes, and should I bring up dad?';

function capReplies({ models: { chat: models } }: Core): void {
  const forSystem = models.forSystem.bind(models);
  mock.method(models, 'forSystem', async (system: System): ReturnType<typeof forSystem> => {
    const model = await forSystem(system);
    return {
      ...model,
      stream: (request) =>
        model.stream(request.purpose === 'turn' ? { ...request, maxOutputTokens: REPLY_TOKENS } : request),
    };
  });
}

/** Counts the tokens that went into llama.cpp's batches, on any sequence, apart from those that it sampled from. */
function meterEvaluation() {
  const opened = mock.method(LlamaContext.prototype, 'getSequence').mock;
  const total = () => opened.calls.reduce((sum, { result }) => sum + (result?.tokenMeter.usedInputTokens ?? 0), 0);
  return async <Result>(work: () => Promise<Result>) => {
    const before = total();
    const result = await work();
    if (total() === before) throw new Error('llama.cpp evaluated nothing, so there is nothing to measure.');
    return { result, evaluated: total() - before };
  };
}

/** Nothing has left the window by turn 20, so the product would write no summary. This one is asked for and dropped. */
async function summariseOpening(core: Core, { sessionId }: Turn): Promise<void> {
  const messages = core.store.messages.following(sessionId, 0, MESSAGES_SUMMARISED);
  const { system, text } = summaryPrompt({ earlier: undefined, messages, maxTokens: SUMMARY_TOKENS });
  const settings = {
    temperature: 0.2,
    maxOutputTokens: SUMMARY_TOKENS,
    reasoning: false,
    purpose: 'background',
  } as const;
  await completeText(await core.models.chat.forSystem('S1'), {
    ...settings,
    system,
    messages: [{ role: 'user', text }],
  });
}

function describe({ result: { trace, modelUsed }, evaluated }: { result: Turn; evaluated: number }) {
  const { promptTokens = Number.NaN } = trace.tokens;
  const share = evaluated / promptTokens;
  return { share, words: `${evaluated} of ${promptTokens} tokens, ${(100 * share).toFixed(1)}%, on ${modelUsed}` };
}

/** How much of its prompt the built-in model evaluates on the twentieth turn of a conversation. */
export async function benchPromptCache(model: string): Promise<void> {
  const modelPath = model.endsWith('.gguf') ? model : await installChatModel(model, { modelsFolder: modelsFolder() });
  const metered = meterEvaluation();
  await withCore({ models: givenSettings({ provider: { kind: 'local', modelPath } }) }, async (core) => {
    capReplies(core);
    const pair = pairFor(core, 'reader');
    const say = (text: string) => metered(() => core.turns.send({ ...pair, text }));
    const printTwentieth = async (when: string) => {
      const { share, words } = describe(await say(TWENTIETH));
      console.log(`Turn 20, ${when}: ${words} (at most ${100 * MOST_EVALUATED}%: ${verdict(share <= MOST_EVALUATED)})`);
    };

    const turns = [];
    for (const text of FIRST_NINETEEN) {
      const turn = await say(text);
      console.error(`Turn ${turns.push(turn.result)}: ${describe(turn).words}`);
    }
    await printTwentieth('straight through');

    // Answering turn 19 anew takes turn 20 out of the conversation and out of the model's cache.
    const nineteenth = await core.turns.regenerate(turns[turns.length - 1].replyId);
    const extraction = await metered(() => core.memory.consolidate(pair));
    const summary = await metered(() => summariseOpening(core, nineteenth));
    const facts = core.memory.facts.list(pair).length;
    console.log(
      `Extraction read ${extraction.evaluated} tokens for ${facts} facts, and a summary ${summary.evaluated}`,
    );
    await printTwentieth('after both');
  });
}

if (import.meta.main) {
  const { values } = parseArgs({ options: { model: { type: 'string', default: 'smollm2-135m' } } });
  await benchPromptCache(values.model);
}
