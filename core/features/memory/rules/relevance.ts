import type { Query } from './query.ts';
import type { Match } from './score.ts';

/** The embedder's own calibration. */
export interface Floors {
  relevant: number;
  backstory: number;
}

/**
 * Multiples of the embedder's `relevant`. Of thousands of messages some are always a little alike, so they must clear
 * more. A question about the user shares only its topic with the answer ("language", "Python"), so that clears less.
 */
const FLOOR_FACTORS = { message: 2, fact: 1.45, answer: 1.2 };
/** Without spaces a text yields about two terms a character, most of them across word boundaries. */
const UNSPACED_COVERAGE = 0.12;
/** Another language's stop words count as topics, so a few are shared by chance. */
const FOREIGN_COVERAGE = 0.3;

/** Whether a memory deserves a place in a turn's prompt. Shared topics make up for as much as `relevant` of meaning. */
export function isRelevant(
  kind: 'message' | 'fact' | 'backstory',
  { similarity, coverage, isOnDate }: Match & { isOnDate?: boolean },
  query: Query,
  floors: Floors,
): boolean {
  if (query.isSmallTalk) return false;
  if (query.asksAboutThen && isOnDate) return true;
  // "What do you know about me?"
  if (query.topics.length === 0) return kind === 'fact';
  if (query.isUnspaced) return coverage >= UNSPACED_COVERAGE;
  if (query.isForeign && coverage < FOREIGN_COVERAGE) return false;
  const evidence = similarity + coverage * floors.relevant;
  if (kind === 'backstory') return evidence >= floors.backstory;
  const factor = kind === 'fact' && query.asksAboutUser ? FLOOR_FACTORS.answer : FLOOR_FACTORS[kind];
  return evidence >= floors.relevant * factor || coverage === 1;
}
