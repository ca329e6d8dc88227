import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';
import type { LanguageModel } from '../../../models/chat/language-model.ts';
import { type RapportError, toRapportError } from '../../../platform/errors.ts';
import type { Pair } from '../../profiles/index.ts';
import { categoriesOf } from '../categories.ts';
import { exclusively, type MemoryContext } from '../context.ts';
import { embedFacts, embedMessages, embedNextFacts } from '../indexer.ts';
import type { RecallParts } from '../recall.ts';
import type { Passage } from '../rules/extraction-prompt.ts';
import { extractionPrompt } from '../rules/extraction-prompt.ts';
import { readQuery } from '../rules/query.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import { answerTokens, type Finding, KNOWN_FACT_TOKENS, type Lesson, missedNames, propose } from './propose.ts';
import { type Recorded, recordEvent, recordFact } from './record.ts';

/** Small models lose track of longer lists. */
const BATCH_MESSAGES = 6;

/** As many of the first messages as fit in one request. One that has had a bad answer twice goes alone. */
function firstBatch(waiting: WaitingMessage[], maxTokens: number): WaitingMessage[] {
  const batch: WaitingMessage[] = [];
  let tokens = 0;
  for (const message of waiting.slice(0, (waiting[0]?.attempts ?? 0) >= 2 ? 1 : BATCH_MESSAGES)) {
    tokens += estimateTokens(message.text);
    if (batch.length > 0 && tokens > maxTokens) break;
    batch.push(message);
  }
  return batch;
}

/** The passages for each request: a batch fits in one, unless it is one long message, which is read in pieces. */
function requestsFor(batch: Passage[], maxTokens: number): Passage[][] {
  const [first] = batch;
  if (!first || batch.length > 1) return [batch];
  const pieces: Passage[][] = [];
  for (let rest = first.text; rest.length > 0; ) {
    const fitting = cutToTokens(rest, maxTokens);
    const sentencesEnd = fitting.search(/(?<=[.!?。\n])[^.!?。\n]*$/);
    const length =
      fitting === rest
        ? rest.length
        : sentencesEnd > fitting.length / 2
          ? sentencesEnd
          : Math.max(1, fitting.length - 1);
    pieces.push([{ ...first, text: rest.slice(0, length) }]);
    rest = rest.slice(length).trimStart();
  }
  return pieces;
}

/** After this many bad answers a message waits for the user's retry. */
export const MAX_ATTEMPTS = 4;
const ATTEMPTS_IN_A_RUN = 2;
const SHORT_TRANSCRIPT_CHARACTERS = 50;
const KNOWN_FACTS_SHOWN = 6;
const FACTS_COMPARED = 20;
const PASSAGE_TOKENS = { least: 100, most: 1_000 };
/** Failures that these messages may have caused. Any other would meet every batch alike. */
const BAD_ANSWERS = ['PROVIDER_FAILED', 'PROVIDER_EMPTY', 'PROVIDER_BLOCKED', 'PROVIDER_CONTEXT_OVERFLOW'];

type Learner = Pick<RecallParts, 'context' | 'searcher'>;

function isTooShort({ store }: MemoryContext, waiting: WaitingMessage[]): boolean {
  const lines = waiting.flatMap(({ conversationId, seq, text }) => {
    const [next] = store.messages.following(conversationId, seq, 1);
    return next?.role === 'companion' ? [`User: ${text}`, `AI: ${next.text}`] : [`User: ${text}`];
  });
  return lines.join('\n').length <= SHORT_TRANSCRIPT_CHARACTERS;
}

async function passageTokens(context: MemoryContext, model: LanguageModel): Promise<number> {
  const { system, messages } = extractionPrompt([], [], categoriesOf(context));
  const fixed =
    estimateTokens(system + messages.map(({ text }) => text).join('')) + KNOWN_FACTS_SHOWN * KNOWN_FACT_TOKENS;
  const window = await model.contextTokens();
  return Math.max(PASSAGE_TOKENS.least, Math.min(PASSAGE_TOKENS.most, window - answerTokens(window) - fixed));
}

/** The facts nearest to a text that held when it was written, and the user's name. */
async function factsNear({ searcher }: Learner, pair: Pair, said: Finding['source'], vector: Float32Array | undefined) {
  if (!vector) return { facts: [], standing: [] };
  const request = { pair, query: readQuery(said.text, said), vector, now: said.at, conversationId: null };
  return searcher.search({ ...request, skippedSeqs: [], limits: { messages: 0, facts: FACTS_COMPARED } }, 'background');
}

async function knownFacts(learner: Learner, pair: Pair, messages: WaitingMessage[]) {
  const { tables, inference } = learner.context;
  const near = await Promise.all(
    messages.map((message) => factsNear(learner, pair, message, tables.vectors.of(message.seq))),
  );
  const related = near
    .flatMap(({ facts }) => facts)
    .filter(({ similarity }) => similarity >= inference.embedder.thresholds.relevant)
    .sort((left, right) => right.score - left.score);
  return [...new Map(related.map(({ fact }) => [fact.id, fact])).values()].slice(0, KNOWN_FACTS_SHOWN);
}

/** Stores what a batch taught and marks it done, all or nothing. False if its ground shifted while the model ran. */
async function commit(learner: Learner, { pair, messages, signal }: Lesson, findings: Finding[]): Promise<boolean> {
  const { context } = learner;
  const { store, tables } = context;
  const placed: Parameters<typeof recordFact>[2][] = [];
  for (const finding of findings) {
    const [vector] = await embedFacts(context, [finding.text], 'background');
    const { facts, standing } = await factsNear(learner, pair, { ...finding.source, text: finding.text }, vector);
    if (vector) placed.push({ finding, vector, nearIds: [...facts, ...standing].map(({ fact }) => fact.id) });
  }
  signal.throwIfAborted();
  return store.transaction(() => {
    const seqs = messages.map(({ seq }) => seq);
    const lendersStand = findings
      .flatMap(({ borrowed }) => borrowed)
      .every(({ id, statementId }) => tables.statements.textOf(statementId, id));
    if (!tables.extractions.areWaiting(seqs) || !lendersStand) return false;
    const freshIds: string[] = [];
    for (const message of messages) {
      const recorded: Recorded[] = [];
      for (const item of placed.filter(({ finding }) => finding.source.seq === message.seq)) {
        const fact = recordFact(context, pair, { ...item, nearIds: [...item.nearIds, ...freshIds] });
        recorded.push(fact);
        freshIds.push(fact.factId);
      }
      recordEvent(context, pair, message, recorded);
    }
    tables.extractions.finish(seqs);
    return true;
  });
}

async function learn(learner: Learner, lesson: Omit<Lesson, 'known'>, maxTokens: number): Promise<boolean> {
  const { context } = learner;
  const { pair, messages, signal } = lesson;
  await embedMessages(context, messages, signal);
  while (await embedNextFacts(context, 'background')) signal.throwIfAborted();
  const informed = { ...lesson, known: await knownFacts(learner, pair, messages) };
  const findings: Finding[] = [];
  for (const passages of requestsFor(messages, maxTokens))
    findings.push(...(await propose(context, informed, passages)));
  return commit(learner, informed, [...findings, ...missedNames(context, messages, findings)]);
}

/**
 * Turns a pair's waiting messages into facts and thread events, a batch at a time. A failure leaves its batch waiting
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
    if (waiting.length < BATCH_MESSAGES && isTooShort(context, waiting)) return undefined;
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
