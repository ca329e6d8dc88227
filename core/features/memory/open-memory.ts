import { nameGivenIn } from '../../language/names.ts';
import type { Reading } from '../../models/small/reading.ts';
import { isoTime } from '../../platform/clock.ts';
import { closed, toRapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { Background } from './background.ts';
import { Backstory } from './backstory.ts';
import { categoryService } from './categories.ts';
import type { MemoryContext, MemoryOptions } from './context.ts';
import { noteEchoes } from './echoes.ts';
import { Facts } from './facts.ts';
import { eraseMessages, scrub } from './forgetting.ts';
import { catchUp, type IndexOptions, indexLastWords, indexNextWords } from './indexer.ts';
import { extract } from './learning/extract.ts';
import { summarise } from './learning/summarise.ts';
import { Yardsticks } from './learning/yardsticks.ts';
import type { RecallParts, RecallRequest } from './recall.ts';
import { type RecallOptions, recall, recallIndexed } from './recall.ts';
import { categoriesSchema } from './rules/categories.ts';
import { episodeOf, feelingOf } from './rules/episodes.ts';
import type { MemoryReference, PromptMemory } from './rules/kinds.ts';
import { Searcher } from './search/searcher.ts';
import { memoryStore } from './sql/memory-store.ts';
import type { EpisodeFilter } from './sql/threads.ts';
import type { StandingRequest } from './standing.ts';
import { overview, standing } from './standing.ts';
import { threadService } from './threads.ts';
import { quotedText, quoteFact, quoteMessage, recallForTurn } from './turn-recall.ts';
import type { Episode, MemoryStatus } from './views.ts';

/** A reply is waiting, so a longer backlog is left to the background. */
const MOST_AWAITED = 100;

/** The best matches whatever their score, quoted as a prompt quotes them. The message that asks is not among them. */
async function lookUp(
  recallParts: RecallParts,
  pair: Pair,
  query: string,
  limit: number,
  asking: Message,
): Promise<PromptMemory[]> {
  const { context } = recallParts;
  if (context.tables.wordProgress.isWithin(pair.id, MOST_AWAITED))
    await catchUp(context, pair, { mostToEmbed: MOST_AWAITED });
  const found = await recallIndexed(recallParts, pair, query, { limit: limit + 1, upToSeq: asking.seq });
  return found
    .filter(({ id }) => id !== asking.id)
    .slice(0, limit)
    .flatMap(({ kind, id, text, score }) => {
      if (kind === 'backstory') return { kind, id, text, score, label: 'your backstory' };
      const fact = kind === 'fact' && context.tables.facts.holding(pair, context.clock.now(), id, asking.seq);
      if (fact) return quoteFact({ fact, score }, asking.zone);
      const message = context.store.messages.find(id);
      return message ? quoteMessage(context, message, score, false) : [];
    });
}

export type Memory = ReturnType<typeof openMemory>;

export function openMemory(options: MemoryOptions) {
  const { store, inference, events, log } = options;
  const closing = new AbortController();
  const tables = memoryStore(store.database, inference.embedder.id);
  const categories = validate(categoriesSchema.optional(), options.categories, { name: 'categories' });
  const context: MemoryContext = {
    ...options,
    categories,
    tables,
    yardsticks: new Yardsticks(inference),
    closing: closing.signal,
  };
  const recallParts = { context, searcher: new Searcher(context), backstory: new Backstory(context) };
  const background = new Background(recallParts);
  const underWay = new Set<Promise<unknown>>();

  /** Lets `close` wait for work that uses the store. */
  async function tracked<Result>(work: Promise<Result>): Promise<Result> {
    underWay.add(work);
    try {
      return await work;
    } catch (error) {
      throw toRapportError(error);
    } finally {
      underWay.delete(work);
    }
  }

  /** Listeners hear of it once the caller's transaction is over. */
  function changed(pair: Pair, conversationId?: string): void {
    queueMicrotask(() => events.changed('memories', pair, conversationId));
    background.wake();
  }

  async function consolidate(pair: Pair): Promise<void> {
    if (!store.isOwner) return;
    await extract(recallParts, pair, closing.signal, Number.MAX_SAFE_INTEGER);
    await summarise(context, pair, closing.signal).catch((error) => {
      closing.signal.throwIfAborted();
      log(`memory: a summary is still pending (${toRapportError(error).code})`);
    });
  }

  return {
    recall: (pair: Pair, query: string, recallOptions?: RecallOptions) =>
      tracked(recall(recallParts, pair, query, recallOptions)),
    /** Recall for a tool. */
    lookUp: (pair: Pair, query: string, limit: number, asking: Message) =>
      tracked(lookUp(recallParts, pair, query, limit, asking)),
    facts: new Facts(context),
    forgotten: tables.forgotten,
    categories: categoryService(context),
    threads: threadService(context),
    /** Newest first. */
    episodes: (pair: Pair, filter?: EpisodeFilter): Episode[] =>
      tables.episodes.list(pair.id, filter).map(({ seq: _seq, conversationId, at, ...episode }) => ({
        ...episode,
        sessionId: conversationId,
        at: isoTime(at),
      })),
    status: ({ id }: Pair): MemoryStatus => ({
      paused: tables.hidden.isPaused(id),
      ...tables.extractions.tally(id),
      unindexed: tables.vectorProgress.remaining(id),
    }),
    isPaused: (pair: Pair): boolean => tables.hidden.isPaused(pair.id),
    /** What is said during a pause is never learned from or recalled. */
    setPaused(pair: Pair, paused: boolean): void {
      tables.hidden.setPaused(pair.id, paused);
      events.changed('memories', pair);
    },
    /** Extracts from all waiting messages, failed ones too, and writes due summaries. A model's failure shows in `status`. */
    consolidate: (pair: Pair) => tracked(consolidate(pair)),
    /** Call in the transaction that commits imported conversations. */
    noteImport: (pair: Pair) => changed(pair),
    /** Indexes whatever is not yet indexed. */
    index: (pair: Pair, indexOptions?: IndexOptions) => tracked(catchUp(context, pair, indexOptions)),
    /**
     * What is relevant to a message, best first. The caller drops the messages that are in the prompt anyway and cuts
     * the rest to its budget. A failure is logged and gives null. For a chat that is not stored it writes nothing.
     */
    recallForTurn: (request: RecallRequest): Promise<PromptMemory[] | null> =>
      recallForTurn(recallParts, request).catch((error) => {
        context.closing.throwIfAborted();
        context.log(`memory: recall failed, so this turn has no memories (${toRapportError(error).code})`);
        return null;
      }),

    /** What a companion knows of a user before anything is recalled. */
    standing: (request: StandingRequest) => standing(context, request),

    /** The answer to "what do you know about me?". */
    overview: (pair: Pair, upToSeq?: number): PromptMemory[] => overview(context, pair, upToSeq),

    /** The rolling summary of a conversation's selected branch before a seq, as far as it has been written. */
    summaryBefore(conversationId: string, seq: number): PromptMemory | null {
      const summary = tables.summaries.before(conversationId, seq);
      if (!summary) return null;
      return {
        kind: 'summary',
        id: String(summary.id),
        text: summary.text,
        label: 'earlier in this conversation',
        score: 1,
      };
    },

    /** Those of these messages that must stay out of prompts, because they tell a fact that was forgotten. */
    withheld: (messageSeqs: number[]) => new Set(tables.hidden.forgottenAmong(messageSeqs)),

    /** Whether a message resembles a request to cancel a reminder or to stop the check-ins, which is understood later. */
    seemsToCallOff: async (pair: Pair, vector: Float32Array): Promise<boolean> =>
      !tables.hidden.isPaused(pair.id) && context.yardsticks.seemsToCallOff(vector),

    vectorOf: (messageSeq: number) => tables.vectors.of(messageSeq),

    /** The text that a trace points at, or null if it is gone. */
    textOf: (pair: Pair, reference: MemoryReference) => quotedText(context, pair, reference) ?? null,

    /** Call in the transaction that counts a user's message. */
    noteMessage(
      message: Message,
      { vector, reading, inCrisis }: { vector: Float32Array; reading: Reading; inCrisis?: boolean },
    ) {
      if (tables.hidden.isPaused(message.pairId)) return tables.hidden.hide(message.seq, 'paused');
      tables.vectors.save(message.seq, vector);
      tables.words.add(message);
      indexLastWords(context, message.pairId);
      const feeling = feelingOf(reading.scores);
      tables.extractions.add(message, feeling, nameGivenIn(message.text) !== null);
      // The worst night of someone's life is no keepsake.
      const episode = !inCrisis && episodeOf(message.text, feeling.intensity);
      if (episode) tables.episodes.add(message, episode, feeling.emotion);
      background.wake();
    },

    /** Call in the transaction that stores a reply, after its trace. It queues the summary up to `windowStart`. */
    noteReply(reply: Message): void {
      tables.words.add(reply);
      indexNextWords(context, reply.pairId);
      noteEchoes(context, reply);
      if (reply.windowStart !== null) tables.summaries.enqueue(reply.conversationId);
      background.wake();
    },

    /** Call in the transaction that changes which branch of a conversation is selected. */
    followSelection(pair: Pair, conversationId: string): void {
      tables.summaries.enqueue(conversationId);
      changed(pair, conversationId);
    },

    /** Call in the transaction that deletes these messages, before they go. It removes all text derived from them. */
    erase(pair: Pair, messageSeqs: number[]): void {
      eraseMessages(context, pair.id, messageSeqs);
      changed(pair);
    },

    /** Call in the transaction that deletes a persona or a user, before the pair goes. */
    erasePair(pair: Pair): void {
      // All else goes with the pair, through foreign keys.
      tables.statements.removeFromPair(pair.id);
      tables.words.removePair(pair.id);
      changed(pair);
    },

    /** Call after either transaction. It clears the deleted bytes out of the indexes and the write-ahead log. */
    scrub(): Promise<void> {
      recallParts.backstory.prune();
      return scrub(context);
    },

    /** Stops background work at once, and holds it until the returned function is called. */
    giveWay: () => background.giveWay(),
    /** Begins background work, if this core owns the data folder. Its timers do not keep the process alive. */
    start: () => background.start(),
    /** Call before closing the store and the inference. */
    async close() {
      closing.abort(closed());
      await Promise.allSettled([background.close(), recallParts.backstory.settled(), ...underWay]);
      await recallParts.searcher.close();
    },
  };
}
