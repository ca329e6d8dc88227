import { estimateTokens } from '../../../language/tokens.ts';
import type { LanguageModel } from '../../../models/chat/language-model.ts';
import { type RapportError, toRapportError } from '../../../platform/errors.ts';
import type { Pair } from '../../profiles/index.ts';
import { categoriesOf } from '../categories.ts';
import { exclusively, type MemoryContext } from '../context.ts';
import { REQUEST_KINDS } from '../rules/understanding.ts';
import { understandingPrompt } from '../rules/understanding-prompt.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import { BATCH_MESSAGES, firstBatch } from './batches.ts';
import { type Learner, learn, SHOWN } from './learn.ts';
import { answerTokens, KNOWN_FACT_TOKENS } from './lesson.ts';

/** After this many bad answers a message waits for the user's retry. */
export const MAX_ATTEMPTS = 4;
const ATTEMPTS_IN_A_RUN = 2;
const SHORT_TRANSCRIPT_CHARACTERS = 50;
const PASSAGE_TOKENS = { least: 100, most: 1_000 };
/** Failures that these messages may have caused. Any other would meet every batch alike. */
const BAD_ANSWERS = ['PROVIDER_FAILED', 'PROVIDER_EMPTY', 'PROVIDER_BLOCKED', 'PROVIDER_CONTEXT_OVERFLOW'];

function isTooShort({ store }: MemoryContext, waiting: WaitingMessage[]): boolean {
  const lines = waiting.flatMap(({ conversationId, seq, text }) => {
    const [next] = store.messages.following(conversationId, seq, 1);
    return next?.role === 'companion' ? [`User: ${text}`, `AI: ${next.text}`] : [`User: ${text}`];
  });
  return lines.join('\n').length <= SHORT_TRANSCRIPT_CHARACTERS;
}

/** Whether a message that is waiting looks like a request, which is understood sooner, and however short it is. */
export async function awaitsRequest({ tables, inference, yardsticks }: MemoryContext, pair: Pair): Promise<boolean> {
  for (const { seq } of tables.extractions.next(pair.id, { afterSeq: 0, maxAttempts: 1, limit: 2 * BATCH_MESSAGES })) {
    const vector = tables.vectors.of(seq);
    const likeness = vector ? await yardsticks.likenessTo(REQUEST_KINDS, vector) : 0;
    if (likeness >= inference.embedder.thresholds.repeat) return true;
  }
  return false;
}

async function passageTokens(context: MemoryContext, model: LanguageModel): Promise<number> {
  const { system, messages } = understandingPrompt({ messages: [], known: [], goals: [] }, categoriesOf(context));
  const fixed =
    estimateTokens(system + messages.map(({ text }) => text).join('')) +
    (SHOWN.facts + SHOWN.goals) * KNOWN_FACT_TOKENS;
  const window = await model.contextTokens();
  return Math.max(PASSAGE_TOKENS.least, Math.min(PASSAGE_TOKENS.most, window - answerTokens(window) - fixed));
}

/**
 * Turns a pair's waiting messages into facts, thread events and requests, a batch at a time. A failure leaves its batch waiting
 * and is returned, not thrown; only an abort throws.
 */
export function extract(
  learner: Learner,
  pair: Pair,
  signal: AbortSignal,
  maxAttempts: number,
): Promise<RapportError | undefined> {
  const { context } = learner;
  const { tables, events, log } = context;
  return exclusively(context, { name: 'extraction', pair, signal }, async () => {
    const waitingAfter = (afterSeq: number) =>
      tables.extractions.next(pair.id, { afterSeq, maxAttempts, limit: BATCH_MESSAGES });
    let waiting = waitingAfter(0);
    if (waiting.length < BATCH_MESSAGES && isTooShort(context, waiting) && !(await awaitsRequest(context, pair)))
      return undefined;
    let failure: RapportError | undefined;
    for (let afterSeq = 0, attempts = 0; waiting.length > 0; waiting = waitingAfter(afterSeq)) {
      let messages = waiting;
      try {
        const model = await context.backgroundModel();
        const maxTokens = await passageTokens(context, model);
        messages = firstBatch(waiting, maxTokens);
        if (await learn(learner, { pair, model, messages, signal }, maxTokens)) attempts = 0;
      } catch (thrown) {
        signal.throwIfAborted();
        const error = toRapportError(thrown);
        const isBadAnswer = BAD_ANSWERS.includes(error.code);
        log(`memory: extraction left ${messages.length} messages pending (${error.code})`);
        tables.extractions.fail(
          messages.map(({ seq }) => seq),
          error.toJSON(),
          Number(isBadAnswer),
        );
        if (!isBadAnswer) return error;
        if (++attempts < ATTEMPTS_IN_A_RUN) continue;
        // A second batch given up on points at the model, unless it is one that was given up on long ago.
        if (failure && messages.some((message) => message.attempts < MAX_ATTEMPTS)) return error;
        [failure, afterSeq, attempts] = [error, messages.at(-1)?.seq ?? afterSeq, 0];
      } finally {
        for (const id of new Set(messages.map(({ conversationId }) => conversationId)))
          events.changed('memories', pair, id);
      }
    }
    return failure;
  });
}
