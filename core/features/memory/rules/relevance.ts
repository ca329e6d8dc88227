import type { Query } from './query.ts';
import type { Match } from './score.ts';

/** The embedder's own calibration. */
export interface Floors {
  relevant: number;
  backstory: number;
}

/**
 * Multiples of the embedder's `relevant`. Of thousands of messages some are always a little alike, so they must clear
 * more. A question about the user shares only its topic with the answer ("language", "Python"), so that clears less,
 * as does an instruction that the user gave for a topic.
 */
const FLOOR_FACTORS = { message: 2, fact: 1.45, answer: 1.2, instruction: 1.2 };

/** Whether a memory deserves a place in a turn's prompt. Shared topics make up for as much as `relevant` of meaning. */
export function isRelevant(
  kind: 'message' | 'fact' | 'instruction' | 'backstory',
  { similarity, coverage, isOnDate }: Match & { isOnDate?: boolean },
  query: Query,
  floors: Floors,
): boolean {
  if (query.isSmallTalk) return false;
  if (query.asksAboutThen && isOnDate) return true;
  // "What do you know about me?"
  if (query.topics.length === 0) return kind === 'fact';
  const evidence = similarity + coverage * floors.relevant;
  if (kind === 'backstory') return evidence >= floors.backstory;
  const factor = kind === 'fact' && query.asksAboutUser ? FLOOR_FACTORS.answer : FLOOR_FACTORS[kind];
  return evidence >= floors.relevant * factor || coverage === 1;
}
