import { nameGivenIn } from '../../language/names.ts';
import { toRapportError } from '../../platform/errors.ts';
import type { Pair } from '../profiles/index.ts';
import type { Background } from './background.ts';
import { noteEchoes } from './echoes.ts';
import { eraseMessages, scrub } from './forgetting.ts';
import { indexLastWords, indexNextWords } from './indexer.ts';
import type { Recallers } from './recall.ts';
import { episodeOf, feelingOf } from './rules/episodes.ts';
import type { TurnMemory } from './turn-memory.ts';
import { quotedText, recallForTurn } from './turn-recall.ts';

export function turnHooks(recallers: Recallers, background: Background): TurnMemory {
  const { context } = recallers;
  const { tables, events } = context;

  /** Listeners hear of it once the caller's transaction is over. */
  function changed(pair: Pair, conversationId?: string): void {
    queueMicrotask(() => events.changed('memories', pair, conversationId));
    background.wake();
  }

  return {
    recallForTurn: (request) =>
      recallForTurn(recallers, request).catch((error) => {
        context.closing.throwIfAborted();
        context.log(`memory: recall failed, so this turn has no memories (${toRapportError(error).code})`);
        return [];
      }),

    summaryBefore(conversationId, seq) {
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

    withheld: (messageSeqs) => new Set(tables.hidden.forgottenAmong(messageSeqs)),

    vectorOf: (messageSeq) => tables.vectors.of(messageSeq),

    textOf: (pair, reference) => quotedText(context, pair, reference) ?? null,

    noteMessage(message, vector, reading) {
      if (tables.hidden.isPaused(message.pairId)) return tables.hidden.hide(message.seq, 'paused');
      tables.vectors.save(message.seq, vector);
      tables.words.add(message);
      indexLastWords(context, message.pairId);
      const feeling = feelingOf(reading.scores);
      tables.extractions.add(message, feeling, nameGivenIn(message.text) !== null);
      const episode = episodeOf(message.text, feeling.intensity);
      if (episode) tables.episodes.add(message, episode, feeling.emotion);
      background.wake();
    },

    noteReply(reply) {
      tables.words.add(reply);
      indexNextWords(context, reply.pairId);
      noteEchoes(context, reply);
      if (reply.windowStart !== null) tables.summaries.enqueue(reply.conversationId);
      background.wake();
    },

    followSelection(pair, conversationId) {
      tables.summaries.enqueue(conversationId);
      changed(pair, conversationId);
    },

    erase(pair, messageSeqs) {
      eraseMessages(context, pair.id, messageSeqs);
      changed(pair);
    },

    erasePair(pair) {
      // All else goes with the pair, through foreign keys.
      tables.statements.removeFromPair(pair.id);
      tables.words.removePair(pair.id);
      changed(pair);
    },

    scrub() {
      recallers.backstory.prune();
      return scrub(context);
    },

    giveWay: () => background.giveWay(),
  };
}
