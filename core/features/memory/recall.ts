import { z } from 'zod';
import type { ZonedTime } from '../../language/time.ts';
import { isoTime } from '../../platform/clock.ts';
import { validate } from '../../platform/validate.ts';
import type { Message, Role } from '../conversations/index.ts';
import type { Persona } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { Backstory } from './backstory.ts';
import type { MemoryContext } from './context.ts';
import { catchUp } from './indexer.ts';
import { MEMORY_KINDS, type MemoryKind } from './rules/kinds.ts';
import { type Query, readQuery } from './rules/query.ts';
import type { Searcher } from './search/searcher.ts';
import { speakersFor } from './speakers.ts';

export interface RecallOptions {
  limit?: number;
  kind?: MemoryKind;
  /** Only facts have one. */
  category?: string;
}

export interface Recalled {
  kind: MemoryKind;
  /** An episode has the id of its message. */
  id: string;
  text: string;
  /** An ISO time. Backstory has none. */
  at: string | null;
  score: number;
  sessionId?: string;
  role?: Role;
  speaker?: string;
  category?: string;
}

export interface RecallParts {
  context: MemoryContext;
  searcher: Searcher;
  backstory: Backstory;
}

export const MAX_RECALLED = 1_000;

/**
 * The most messages whose vectors a recall waits for, at about 100 a second. Past it, those without one are found by
 * their words. An owner embeds them in the background anyway, and a guest does not.
 */
const MOST_AWAITED = { owner: 2_000, guest: 6_000 };

const requestSchema = z.object({
  query: z.string().trim().min(1).max(32_000),
  limit: z.int().min(1).max(MAX_RECALLED).default(10),
  kind: z.enum(MEMORY_KINDS).optional(),
  category: z.string().optional(),
});

/** The best memories whatever their score, out of everything stored so far. */
export async function recall(recallParts: RecallParts, pair: Pair, text: string, options: RecallOptions = {}) {
  const { context } = recallParts;
  const { limit, kind, category } = validate(requestSchema, { ...options, query: text });
  await catchUp(context, pair, { mostToEmbed: MOST_AWAITED[context.store.isOwner ? 'owner' : 'guest'] });
  return recallIndexed(recallParts, pair, text, { limit, kind, category });
}

/** The same, of what is indexed now. An episode counts as its message unless asked for. */
export async function recallIndexed(
  { context, searcher, backstory }: RecallParts,
  pair: Pair,
  text: string,
  { limit, kind, category, upToSeq }: RecallOptions & { limit: number; upToSeq?: number },
): Promise<Recalled[]> {
  const { clock, store, personaOf } = context;
  const wants = (wanted: MemoryKind) => (kind ?? wanted) === wanted && (category === undefined || wanted === 'fact');
  const now = clock.now();
  const { query, vector } = await prepareQuery(context, pair, { text, at: now, zone: clock.zone() });
  const limits = { messages: wants('message') || wants('episode') ? limit : 0, facts: wants('fact') ? limit : 0 };
  const embedding = { urgency: 'background', stores: true } as const;
  const told = wants('backstory') ? await backstory.rank(personaOf(pair.personaKey), query, vector, embedding) : [];
  const found = await searcher.search(
    {
      pair,
      query,
      vector,
      now,
      conversationId: null,
      skippedSeqs: [],
      limits,
      category,
      upToSeq,
      episodesOnly: kind === 'episode',
    },
    'background',
  );

  const messages = found.messages.flatMap(({ candidate, score }): Recalled[] => {
    const message = store.messages.bySeq(candidate.seq);
    if (!message) return [];
    const { id, text, at, conversationId: sessionId, role, speaker } = message;
    return [
      {
        kind: kind ?? 'message',
        id,
        text,
        at: isoTime(at),
        score,
        sessionId,
        role,
        ...(speaker && { speaker }),
      },
    ];
  });
  const facts = found.facts.map(({ fact: { id, text, heldFrom, category }, score }): Recalled => {
    return { kind: 'fact', id, text, at: isoTime(heldFrom), score, category };
  });
  const stories = told.map(({ id, text, score }): Recalled => ({ kind: 'backstory', id, text, at: null, score }));
  return [...facts, ...messages, ...stories].sort((left, right) => right.score - left.score).slice(0, limit);
}

export interface RecallRequest {
  /** Asks for the nearest memories, relevant or not, for a model to choose from: the user's words, or the companion's too. */
  nearest?: 'ofUser' | 'ofBoth';
  /** Null in a trial chat, where only the persona's backstory is recalled. */
  pair: Pair | null;
  /** Not always the stored version: the editor tries out drafts. */
  persona: Persona;
  /** Null in a chat that is not stored. */
  conversationId: string | null;
  /** In a stored chat, the message's own seq: a reply that is written again sees nothing said since. */
  upToSeq?: number;
  text: string;
  vector: Float32Array;
  at: number;
  zone: string;
  /** The messages before this one in the conversation, oldest first. */
  recent: Pick<Message, 'role' | 'text'>[];
}

/** Reads a text as a query. A vector that the caller already has for it is used where it fits. */
export async function prepareQuery(
  context: MemoryContext,
  pair: Pair | null,
  asked: ZonedTime & { text: string; vector?: Float32Array },
): Promise<{ query: Query; vector: Float32Array }> {
  const { inference } = context;
  const query = readQuery(asked.text, asked, pair ? speakersFor(context, pair, asked.text) : []);
  if (asked.vector && (query.text === asked.text || query.isSmallTalk)) return { query, vector: asked.vector };
  const [vector = new Float32Array(inference.embedder.dimensions)] = await inference.embed([query.text]);
  return { query, vector };
}
