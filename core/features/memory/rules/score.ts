import type { Query, Speaker } from './query.ts';

/**
 * What each signal, from 0 to 1, adds to a memory's score. Round numbers, chosen by measuring recall on five LoCoMo
 * conversations, where the result is flat around them.
 */
const WEIGHTS = {
  /** Its similarity to the query. */
  meaning: 1.3,
  /** The query's terms in it and, for less, in the turns around it. Rare terms count for more. */
  words: 0.75,
  /** The best similarity among the turns around it. */
  neighbours: 0.5,
  /** The best similarity in that day's conversation. */
  sitting: 0.5,
  /** Whether it was said at, or soon after, a time that the query names. */
  date: 0.6,
  /** Whether it was said by whom the query is about. */
  subject: 0.25,
  /** Whether it speaks of "I" more than of "you": it tells, where the other asks or reacts. */
  telling: 0.2,
  /** Whether it places something in time, which counts in full when the query asks when. */
  timed: 0.25,
  /** In the current conversation, how fresh it is. */
  shortTerm: 0.2,
  /** An episode's importance, or a fact's pin. */
  importance: 0.15,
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
  const context = { neighbours: similarity, sitting: similarity, date: 0, shortTerm: 0, timed: 0 };
  const subject = fitsSubject(query, { role, name: null });
  return fuse({
    ...context,
    meaning: similarity,
    words: coverage,
    subject,
    telling: Number(role === 'user'),
    importance,
  });
}
