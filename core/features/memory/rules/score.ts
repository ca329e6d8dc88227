import type { Query, Speaker } from './query.ts';

/**
 * What each signal, from 0 to 1, adds to a memory's score. Round numbers, chosen by measuring recall on the chats that
 * docs/memory.md names, where the result is flat around them.
 */
const WEIGHTS = {
  /** Its similarity to the query. */
  meaning: 0.9,
  /** The similarity of it and the turns around it, taken together. People spread one thought over several messages. */
  passage: 1.2,
  /** The best similarity in that day's conversation. */
  sitting: 0.6,
  /** The query's terms in it and, for less, in the turns around it. Rare terms count for more. */
  words: 0.55,
  /** The same over a longer stretch of the talk. */
  stretch: 0.45,
  /** Whether it was said at, or soon after, a time that the query names. */
  date: 0.9,
  /** Whether it was said by whom the query is about. */
  subject: 0.6,
  /** Whether it speaks of "I" more than of "you": it tells, where the other asks or reacts. */
  telling: 0.2,
  /** Whether it ends in a statement. */
  stating: 0.1,
  /** Whether it names someone or something. */
  naming: 0.1,
  /** Whether it places something in time, which counts in full when the query asks when. */
  timed: 0.35,
  /** In the current conversation, how fresh it is. */
  shortTerm: 0.25,
  /** An episode's importance, or a fact's pin. */
  importance: 0.2,
};

export type Signals = Record<keyof typeof WEIGHTS, number>;

const TOTAL = Object.values(WEIGHTS).reduce((sum, weight) => sum + weight);
const NAMES = Object.keys(WEIGHTS) as (keyof Signals)[];

/** At most 1, and comparable across the kinds of memory. */
export const fuse = (signals: Signals): number =>
  NAMES.reduce((sum, name) => sum + WEIGHTS[name] * signals[name], 0) / TOTAL;

export function fitsSubject({ subject }: Query, { role, name }: Speaker): number {
  return Number(!subject || (subject.role === role && (!subject.name || !name || subject.name === name)));
}

/** How well one memory fits a query by itself. */
export interface Match {
  similarity: number;
  /** The share of the query's topics that it holds. */
  coverage: number;
}

export function matchOf({ topics }: Query, similarity: number, terms: string[]): Match {
  return { similarity, coverage: topics.filter((term) => terms.includes(term)).length / (topics.length || 1) };
}

/** A fact or a backstory memory is a whole telling, so it stands in for its own context. */
export function scoreAlone(
  query: Query,
  { similarity, coverage }: Match,
  role: Speaker['role'],
  importance = 0,
): number {
  return fuse({
    ...{ meaning: similarity, passage: similarity, sitting: similarity },
    ...{ words: coverage, stretch: coverage, date: 0, shortTerm: 0, timed: 0, stating: 1, naming: 1, importance },
    subject: fitsSubject(query, { role, name: null }),
    telling: Number(role === 'user'),
  });
}
