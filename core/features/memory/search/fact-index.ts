import { isNameFact } from '../../../language/names.ts';
import { similarity } from '../../../models/small/similarity.ts';
import type { Pair } from '../../profiles/index.ts';
import type { Query } from '../rules/query.ts';
import { type Match, matchOf, scoreAlone } from '../rules/score.ts';
import type { StoredFact } from '../sql/facts.ts';
import type { MemoryStore } from '../sql/memory-store.ts';

export type RankedFact = Match & { fact: StoredFact; score: number };

export interface FactRequest {
  pair: Pair;
  query: Query;
  vector: Float32Array;
  now: number;
  category?: string;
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
  rank({ pair, query, vector, now, category }: FactRequest, limit: number) {
    const { facts } = this.#tables;
    const pinned = new Set(facts.pinnedIds(pair));
    const scored = this.#refreshed(pair.userId)
      .map((telling) => {
        const match = matchOf(query, telling.vector ? similarity(telling.vector, vector) : 0, telling.terms);
        return { telling, match, score: scoreAlone(query, match, 'user', Number(pinned.has(telling.factId))) };
      })
      .sort((left, right) => right.score - left.score);
    const ifStanding = ({ telling, match, score }: (typeof scored)[number]): RankedFact[] => {
      const fact = facts.holding(pair, now, telling.factId);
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
      .map(({ text, terms, ...telling }) => ({ ...telling, terms: terms.split(' '), givesName: isNameFact(text) }));
    const tellings = kept.concat(added);
    this.#byUser.set(userId, tellings);
    return tellings;
  }
}
