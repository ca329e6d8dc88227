import { isoTime } from '../../platform/clock.ts';
import type { MemoryContext } from './context.ts';
import type { StoredFact } from './sql/facts.ts';

export interface Fact {
  id: string;
  text: string;
  category: string;
  pinned: boolean;
  /** Whether all of this user's companions know it. */
  shared: boolean;
  /** The companion that learned it. */
  personaKey: string;
  /** Since when this version has held, as an ISO time. */
  at: string;
  /** When a passing fact lapses, unless it is pinned. */
  expiresAt: string | null;
  /** Whether the user has said that it stopped being true. `text` then says so. */
  ended: boolean;
}

export interface FactSource {
  messageId: string;
  sessionId: string;
  text: string;
  at: string;
}

export interface FactVersion {
  text: string;
  category: string;
  from: string;
  /** When the next version took over. */
  until: string | null;
  ended: boolean;
  /** None if the user typed it in. */
  sources: FactSource[];
}

export function toFact({ store }: MemoryContext, fact: StoredFact): Fact {
  const { id, text, category, pinned, shared, pairId, heldFrom, expiresAt, ends } = fact;
  return {
    id,
    text,
    category,
    pinned: pinned === 1,
    shared: shared === 1,
    personaKey: store.pairs.byId(pairId)?.personaKey ?? '',
    at: isoTime(heldFrom),
    expiresAt: expiresAt === null ? null : isoTime(expiresAt),
    ended: ends === 1,
  };
}

export function toSources({ store }: MemoryContext, seqs: number[]): FactSource[] {
  return [...new Set(seqs)]
    .sort((left, right) => left - right)
    .flatMap((seq) => store.messages.bySeq(seq) ?? [])
    .map(({ id, conversationId, text, at }) => ({ messageId: id, sessionId: conversationId, text, at: isoTime(at) }));
}

/** Newest first. */
export function versionsOf(context: MemoryContext, factId: string): FactVersion[] {
  const { statements } = context.tables;
  const tellings = statements.ofFact(factId);
  const fullest = tellings.filter(({ version }, index) => tellings[index - 1]?.version !== version);
  return fullest.map(({ version, text, category, heldFrom, ends }, index) => {
    const next = fullest[index - 1];
    const seqs = tellings
      .filter((telling) => telling.version === version)
      .flatMap(({ id }) => statements.sourcesOf(id));
    const until = next ? isoTime(next.heldFrom) : null;
    return { text, category, from: isoTime(heldFrom), until, ended: ends === 1, sources: toSources(context, seqs) };
  });
}
