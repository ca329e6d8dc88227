import { isoTime } from '../../platform/clock.ts';
import { notFound } from '../../platform/errors.ts';
import type { Pair } from '../profiles/index.ts';
import type { MemoryContext } from './context.ts';
import type { PromptMemory } from './rules/kinds.ts';
import { importanceOf, quotedDigest, statusOf, type ThreadStatus } from './rules/threads.ts';
import type { StoredThread } from './sql/threads.ts';
import type { Thread } from './views.ts';

export interface ThreadFilter {
  status?: ThreadStatus;
  limit?: number;
  offset?: number;
}

function outline({ tables, clock }: MemoryContext, thread: StoredThread) {
  const events = tables.threads.eventsOf(thread.id);
  const { isOver, ...digest } = tables.threads.digestOf(thread.id) ?? quotedDigest(events);
  return { ...digest, events, status: statusOf(events, thread, clock.now(), isOver) };
}

function describe(context: MemoryContext, thread: StoredThread): Thread {
  const { tables } = context;
  const { events, ...told } = outline(context, thread);
  const moments = events.map(({ seq, messageId, conversationId, text, at, emotion, impact }) => ({
    messageId,
    sessionId: conversationId,
    text,
    at: isoTime(at),
    emotion,
    impact,
    episode: tables.episodes.typeOf(seq) ?? null,
    facts: tables.statements.toldIn(seq),
  }));
  return { ...told, id: thread.id, theme: thread.theme, importance: importanceOf(events), events: moments };
}

/** A thread of one event says no more than that event, so it is not quoted. */
export function quoteThread(context: MemoryContext, pair: Pair, id: string, score: number): PromptMemory | undefined {
  const thread = context.tables.threads.find(id);
  if (thread?.pairId !== pair.id) return undefined;
  const { events, summary, status } = outline(context, thread);
  if (events.length < 2) return undefined;
  return { kind: 'thread', id, text: summary, label: `a storyline in the user's life, ${status}`, score };
}

export function threadService(context: MemoryContext) {
  const { tables, store, events } = context;
  return {
    /** The one that moved last comes first. */
    list(pair: Pair, { status, limit = Number.POSITIVE_INFINITY, offset = 0 }: ThreadFilter = {}): Thread[] {
      return tables.threads
        .list(pair.id, status || !Number.isFinite(limit) ? undefined : offset + limit)
        .values()
        .filter((thread) => !status || outline(context, thread).status === status)
        .drop(offset)
        .take(limit)
        .map((thread) => describe(context, thread))
        .toArray();
    },

    find(pair: Pair, id: string): Thread | undefined {
      const thread = tables.threads.find(id);
      return thread?.pairId === pair.id ? describe(context, thread) : undefined;
    },

    /** The choice holds until the thread's next event. */
    setStatus(id: string, status: ThreadStatus): Thread {
      tables.threads.chooseStatus(id, status);
      const thread = tables.threads.find(id);
      if (!thread) throw notFound('thread', id);
      events.changed('memories', store.pairs.byId(thread.pairId));
      return describe(context, thread);
    },
  };
}
