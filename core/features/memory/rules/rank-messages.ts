import type { Span } from '../../../language/dates.ts';
import { DAY_MS, HOUR_MS } from '../../../language/time.ts';
import type { EpisodeType } from './episodes.ts';
import type { Query } from './query.ts';
import { fitsSubject, fuse, type Match } from './score.ts';

/** A message that a search turned up, or a neighbour of one. */
export interface Candidate {
  seq: number;
  conversationId: string;
  role: 'user' | 'companion';
  speaker: string | null;
  at: number;
  /** Its start, which is enough to tell its manner by. */
  opening: string;
  episode: EpisodeType | null;
  importance: number | null;
  previousSeq: number | null;
  nextSeq: number | null;
  /** Null until it has been embedded. */
  similarity: number | null;
}

/** A term of the query, how rare it is, and the messages that hold it. */
export interface TermPostings {
  term: string;
  weight: number;
  seqs: ReadonlySet<number>;
}

export interface Ranking {
  query: Query;
  postings: TermPostings[];
  now: number;
  /** The conversation whose messages are short-term memory. */
  conversationId: string | null;
  /** The similarity to suppose of a message that has no vector yet and holds all of the query's terms. */
  wordForWord: number;
}

export type RankedMessage = Match & { candidate: Candidate; score: number; isOnDate: boolean };

const SHORT_TERM_HALF_LIFE_MS = 2 * HOUR_MS;
/** People tell of a day in the days after it. */
const TOLD_LATER_HALF_LIFE_MS = 7 * DAY_MS;
/** How much of a nearby turn counts as this one's. An answer leans most on the question before it. */
const REACH = { question: 0.9, previous: 0.5, next: 0.7, ownPrevious: 0.7, ownNext: 0.5 };
/** The share of the `timed` signal that counts when the query does not ask when. */
const TIMED_UNASKED = 0.4;

const TIME_WORDS = /\b(?:tonight|tomorrow|ago|recently|last|next|since|weeks?|weekend|months?|years?|\w+day|20\d\d)\b/i;
const FIRST_PERSON = /\b(?:i|my|me|we|our)\b/gi;
const SECOND_PERSON = /\b(?:you|your)\b/gi;

/** BM25's inverse document frequency. */
export const rarity = (holders: number, total: number): number =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));

function around(message: Candidate, bySeq: ReadonlyMap<number | null, Candidate>) {
  const [previous, next] = [bySeq.get(message.previousSeq), bySeq.get(message.nextSeq)];
  return [
    { turn: previous, reach: /[?？]/.test(previous?.opening ?? '') ? REACH.question : REACH.previous },
    { turn: next, reach: REACH.next },
    { turn: previous && bySeq.get(previous.previousSeq), reach: REACH.ownPrevious },
    { turn: next && bySeq.get(next.nextSeq), reach: REACH.ownNext },
  ].flatMap(({ turn, reach }) => (turn ? [{ turn, reach }] : []));
}

function share(postings: TermPostings[], heldOf: (seqs: ReadonlySet<number>) => number): number {
  const total = postings.reduce((sum, { weight }) => sum + weight, 0);
  return total === 0 ? 0 : postings.reduce((sum, { weight, seqs }) => sum + weight * heldOf(seqs), 0) / total;
}

function dateFit(at: number, spans: Span[]): number {
  const fits = spans.map(({ from, to }) =>
    at < from ? Number(at >= from - DAY_MS) / 2 : at < to ? 1 : 0.9 * 0.5 ** ((at - to) / TOLD_LATER_HALF_LIFE_MS),
  );
  return Math.max(0, ...fits);
}

function tellingOf(text: string): number {
  const [own = 0, others = 0] = [FIRST_PERSON, SECOND_PERSON].map((pattern) => text.match(pattern)?.length ?? 0);
  return (own + 0.5) / (own + others + 1);
}

const sittingOf = ({ conversationId, at }: Candidate) => `${conversationId} ${Math.floor(at / DAY_MS)}`;

/** Best first. A message is judged with the turns around it, since an answer seldom repeats its question's words. */
export function rankMessages(
  found: Candidate[],
  { query, postings, now, conversationId, wordForWord }: Ranking,
): RankedMessage[] {
  // Without this, whatever has a vector would come before the best match that has none yet.
  const supposed = ({ seq }: Candidate) => wordForWord * share(postings, (seqs) => Number(seqs.has(seq)));
  const candidates = found.map((each) => (each.similarity === null ? { ...each, similarity: supposed(each) } : each));
  const bySeq = new Map(candidates.map((candidate) => [candidate.seq, candidate]));
  const topics = postings.filter(({ term }) => query.topics.includes(term));
  const bestOfSitting = new Map<string, number>();
  for (const candidate of candidates) {
    const sitting = sittingOf(candidate);
    bestOfSitting.set(sitting, Math.max(bestOfSitting.get(sitting) ?? 0, candidate.similarity ?? 0));
  }

  function rank(candidate: Candidate): RankedMessage {
    const { seq, at, opening, role, speaker } = candidate;
    const nearby = around(candidate, bySeq);
    const similarity = candidate.similarity ?? 0;
    const date = dateFit(at, query.spans);
    const score = fuse({
      meaning: similarity,
      words: share(postings, (seqs) =>
        seqs.has(seq) ? 1 : Math.max(0, ...nearby.map(({ turn, reach }) => (seqs.has(turn.seq) ? reach : 0))),
      ),
      neighbours: Math.max(0, ...nearby.map(({ turn, reach }) => reach * (turn.similarity ?? 0))),
      sitting: bestOfSitting.get(sittingOf(candidate)) ?? 0,
      date,
      subject: fitsSubject(query, { role, name: speaker }),
      telling: tellingOf(opening),
      timed: Number(TIME_WORDS.test(opening)) * (query.asksWhen ? 1 : TIMED_UNASKED),
      shortTerm:
        candidate.conversationId === conversationId ? 0.5 ** (Math.max(0, now - at) / SHORT_TERM_HALF_LIFE_MS) : 0,
      importance: candidate.importance ?? 0,
    });
    return {
      candidate,
      score,
      similarity,
      coverage: share(topics, (seqs) => Number(seqs.has(seq))),
      isOnDate: date === 1,
    };
  }

  return candidates
    .map(rank)
    .sort((left, right) => right.score - left.score || right.candidate.seq - left.candidate.seq);
}
