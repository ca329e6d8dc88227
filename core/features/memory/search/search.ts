import { isNameFact } from '../../../language/names.ts';
import { termsOf } from '../../../language/terms.ts';
import { similarity } from '../../../models/small/similarity.ts';
import type { EmbedderInfo } from '../../../models/small/types.ts';
import type { DatabaseFile } from '../../../platform/database/database.ts';
import type { Pair } from '../../profiles/index.ts';
import type { Query } from '../rules/query.ts';
import { type Candidate, type RankedMessage, rankMessages, rarity, type TermPostings } from '../rules/rank-messages.ts';
import { type Match, matchOf, scoreAlone } from '../rules/score.ts';
import type { StoredFact } from '../sql/facts.ts';
import type { MemoryStore } from '../sql/memory-store.ts';
import type { VectorIndex } from './vector-index.ts';

export type RankedFact = Match & { fact: StoredFact; score: number };

export interface FactRequest {
  pair: Pair;
  query: Query;
  vector: Float32Array;
  now: number;
  category?: string;
  /** What was said after this message is not seen. */
  upToSeq?: number;
}

interface Telling {
  statementId: number;
  factId: string;
  terms: string[];
  givesName: boolean;
  vector: Float32Array | undefined;
}

/**
 * Every statement about each user, held in memory. A statement's words never change, so it can be scored from here,
 * and the database is asked only whether the best ones stand.
 */
export class FactIndex {
  readonly #tables: MemoryStore;
  readonly #byUser = new Map<string, Telling[]>();

  constructor(tables: MemoryStore) {
    this.#tables = tables;
  }

  /** The best facts that hold and, as `standing`, the user's name and pinned facts whatever their score. */
  rank({ pair, query, vector, now, category, upToSeq }: FactRequest, limit: number) {
    const { facts } = this.#tables;
    const pinned = new Set(facts.pinnedIds(pair));
    const scored = this.#refreshed(pair.userId)
      .map((telling) => {
        const match = matchOf(query, telling.vector ? similarity(telling.vector, vector) : 0, telling.terms);
        return { telling, match, score: scoreAlone(query, match, 'user', Number(pinned.has(telling.factId))) };
      })
      .sort((left, right) => right.score - left.score);
    const ifStanding = ({ telling, match, score }: (typeof scored)[number]): RankedFact[] => {
      const fact = facts.holding(pair, now, telling.factId, upToSeq);
      const stands = fact?.statementId === telling.statementId && (category ?? fact.category) === fact.category;
      return stands ? [{ ...match, fact, score }] : [];
    };
    const names = scored.filter(({ telling }) => telling.givesName);
    return {
      facts: scored.values().flatMap(ifStanding).take(limit).toArray(),
      standing: [...names, ...scored.filter(({ telling }) => pinned.has(telling.factId))].flatMap(ifStanding),
    };
  }

  /** It reads again from the first one that was still waiting for its vector. */
  #refreshed(userId: string): Telling[] {
    const held = this.#byUser.get(userId) ?? [];
    const waiting = held.findIndex(({ vector }) => !vector);
    const kept = waiting === -1 ? held : held.slice(0, waiting);
    const added = this.#tables.statements
      .aboutUser(userId, kept.at(-1)?.statementId ?? 0)
      .map(({ text, ...telling }) => ({ ...telling, terms: termsOf(text), givesName: isNameFact(text) }));
    const tellings = kept.concat(added);
    this.#byUser.set(userId, tellings);
    return tellings;
  }
}

export interface Indexes {
  tables: MemoryStore;
  vectors: VectorIndex;
  facts: FactIndex;
}

export interface SearchRequest extends FactRequest {
  file: DatabaseFile;
  embedder: EmbedderInfo;
  /** In a turn: its conversation, and the messages of it that the prompt holds anyway. */
  conversationId: string | null;
  skippedSeqs: number[];
  /** How many of each to return. */
  limits: { messages: number; facts: number };
  episodesOnly?: boolean;
}

export interface SearchResult {
  messages: RankedMessage[];
  facts: RankedFact[];
  /** The user's name and pinned facts, which a turn gets whatever it is about. */
  standing: RankedFact[];
}

/** How many messages each of words, vectors and dates puts forward. */
export const SEEDS = 60;
/** A term in more messages than this says little, and counts only in the latest. */
const MAX_POSTINGS = 2_000;
const NEIGHBOUR_STEPS = 2;

function bestByWords(postings: TermPostings[], limit: number): number[] {
  const scores = new Map<number, number>();
  for (const { weight, seqs } of postings) for (const seq of seqs) scores.set(seq, (scores.get(seq) ?? 0) + weight);
  return [...scores]
    .sort(([leftSeq, left], [rightSeq, right]) => right - left || rightSeq - leftSeq)
    .slice(0, limit)
    .map(([seq]) => seq);
}

function seedsOf({ tables, vectors }: Indexes, request: SearchRequest, postings: TermPostings[]): number[] {
  const {
    pair: { id: pairId },
    vector,
    query,
    limits,
    episodesOnly,
  } = request;
  if (episodesOnly) return tables.episodes.list(pairId).map(({ seq }) => seq);
  const count = Math.max(SEEDS, limits.messages);
  return [
    ...bestByWords(postings, count),
    ...vectors.nearest(pairId, vector, count),
    ...query.spans.slice(0, 2).flatMap((span) => tables.candidates.latest(pairId, span, count)),
  ];
}

function searchMessages(indexes: Indexes, request: SearchRequest): RankedMessage[] {
  const { tables } = indexes;
  const {
    pair: { id: pairId },
    query,
    embedder,
    limits,
    episodesOnly,
    upToSeq = Number.MAX_SAFE_INTEGER,
  } = request;
  const total = tables.candidates.count(pairId);
  const postings = query.terms.map((term) => {
    const { count, seqs } = tables.words.messagesWith(pairId, term, MAX_POSTINGS);
    return { term, seqs: new Set(seqs), weight: rarity(count, total) };
  });

  const seen = new Set(request.skippedSeqs);
  const candidates: Candidate[] = [];
  const load = (seqs: (number | null)[]) => {
    const unseen = [...new Set(seqs)].filter((seq) => seq !== null).filter((seq) => !seen.has(seq) && seq <= upToSeq);
    for (const seq of unseen) seen.add(seq);
    const loaded = tables.candidates.load(pairId, unseen, embedder.id);
    candidates.push(...loaded);
    return loaded;
  };
  let ring = load(seedsOf(indexes, request, postings));
  for (let step = 0; step < NEIGHBOUR_STEPS && !episodesOnly; step++) {
    ring = load(ring.flatMap(({ previousSeq, nextSeq }) => [previousSeq, nextSeq]));
  }
  // The indexes cover all branches, so what they put forward may all have been left behind.
  if (candidates.length < limits.messages && !episodesOnly) {
    load(
      tables.candidates.latest(pairId, { from: Number.MIN_SAFE_INTEGER, to: Number.MAX_SAFE_INTEGER }, limits.messages),
    );
  }
  return rankMessages(candidates, { ...request, postings, wordForWord: embedder.thresholds.duplicate }).slice(
    0,
    limits.messages,
  );
}

/** The part of recall whose cost grows with the history. It only reads. */
export function search(indexes: Indexes, request: SearchRequest): SearchResult {
  const { limits } = request;
  return {
    messages: limits.messages > 0 ? searchMessages(indexes, request) : [],
    ...(limits.facts > 0 ? indexes.facts.rank(request, limits.facts) : { facts: [], standing: [] }),
  };
}
