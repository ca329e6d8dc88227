import type { Span } from '../../../language/dates.ts';
import { endsInQuestion, holdsQuestion, namesSomething, placesInTime, selfShare } from '../../../language/manner.ts';
import { DAY_MS, HOUR_MS } from '../../../language/time.ts';
import { similarity } from '../../../models/small/similarity.ts';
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
  vector: Float32Array | null;
}

interface Nearby {
  turn: Candidate;
  steps: number;
  reach: number;
}

/** A term of the query, how rare it is, and the messages that hold it. */
export interface TermPostings {
  term: string;
  weight: number;
  seqs: ReadonlySet<number>;
}

export interface Ranking {
  query: Query;
  vector: Float32Array;
  postings: TermPostings[];
  now: number;
  /** The conversation whose messages are short-term memory. */
  conversationId: string | null;
  /** The similarity to suppose of a message that has no vector yet and holds all of the query's terms. */
  wordForWord: number;
}

export type RankedMessage = Match & {
  candidate: Pick<Candidate, 'seq' | 'role' | 'episode'>;
  score: number;
  isOnDate: boolean;
};

const SHORT_TERM_HALF_LIFE_MS = 2 * HOUR_MS;
/** People tell of a day in the days after it. */
const TOLD_LATER_HALF_LIFE_MS = 7 * DAY_MS;
const PASSAGE_FADE = 0.7;
/** In characters: added to each turn's length, so that "yes" counts for something. */
const SHORTEST_TURN = 5;
const STRETCH = { turns: 12, fade: 0.85 };
/** How much of a nearby turn's words counts as this one's. An answer leans most on the question before it. */
const REACH = { question: 0.9, previous: 0.5, next: 0.7, ownPrevious: 0.7, ownNext: 0.5 };
/** The share of the `timed` signal that counts when the query does not ask when. */
const TIMED_UNASKED = 0.4;

/** BM25's inverse document frequency. */
export const rarity = (holders: number, total: number): number =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));

function around(message: Candidate, bySeq: ReadonlyMap<number | null, Candidate>): Nearby[] {
  const [previous, next] = [bySeq.get(message.previousSeq), bySeq.get(message.nextSeq)];
  return [
    { turn: previous, steps: 1, reach: holdsQuestion(previous?.opening ?? '') ? REACH.question : REACH.previous },
    { turn: next, steps: 1, reach: REACH.next },
    { turn: previous && bySeq.get(previous.previousSeq), steps: 2, reach: REACH.ownPrevious },
    { turn: next && bySeq.get(next.nextSeq), steps: 2, reach: REACH.ownNext },
  ].flatMap(({ turn, ...place }) => (turn ? [{ turn, ...place }] : []));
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

const sittingOf = ({ conversationId, at }: Candidate) => `${conversationId} ${Math.floor(at / DAY_MS)}`;

/** The similarity of the sum of a message's vector and its neighbours', in which near and long turns count for more. */
function passageSimilarity(message: Candidate, nearby: Nearby[], vector: Float32Array): number | undefined {
  if (!message.vector) return undefined;
  const sum = new Float32Array(vector.length);
  for (const { turn, steps } of [{ turn: message, steps: 0 }, ...nearby]) {
    const weight = (steps === 0 ? 1 : PASSAGE_FADE ** (steps + 1)) * Math.sqrt(turn.opening.length + SHORTEST_TURN);
    const own = turn.vector ?? [];
    for (let index = 0; index < own.length; index++) sum[index] = (sum[index] ?? 0) + weight * (own[index] ?? 0);
  }
  return similarity(sum, vector) / Math.sqrt(similarity(sum, sum));
}

function nearness(seq: number, holders: ReadonlySet<number>): number {
  for (let steps = 0; steps <= STRETCH.turns; steps++)
    if (holders.has(seq - steps) || holders.has(seq + steps)) return STRETCH.fade ** steps;
  return 0;
}

/** Best first. A message is judged with the turns around it, since an answer seldom repeats its question's words. */
export function rankMessages(
  candidates: Candidate[],
  { query, vector, postings, now, conversationId, wordForWord }: Ranking,
): RankedMessage[] {
  // Without this, whatever has a vector would come before the best match that has none yet.
  const supposed = ({ seq }: Candidate) => wordForWord * share(postings, (seqs) => Number(seqs.has(seq)));
  const meanings = new Map(
    candidates.map((each) => [each.seq, each.vector ? similarity(each.vector, vector) : supposed(each)]),
  );
  const meaningOf = ({ seq }: Candidate) => meanings.get(seq) ?? 0;
  const bySeq = new Map(candidates.map((candidate) => [candidate.seq, candidate]));
  const topics = postings.filter(({ term }) => query.topics.includes(term));
  const bestOfSitting = new Map<string, number>();
  for (const candidate of candidates) {
    const sitting = sittingOf(candidate);
    bestOfSitting.set(sitting, Math.max(bestOfSitting.get(sitting) ?? 0, meaningOf(candidate)));
  }

  function rank(candidate: Candidate): RankedMessage {
    const { seq, at, opening, role, speaker, episode } = candidate;
    const nearby = around(candidate, bySeq);
    const [meaning, date] = [meaningOf(candidate), dateFit(at, query.spans)];
    const score = fuse({
      meaning,
      passage: passageSimilarity(candidate, nearby, vector) ?? meaning,
      sitting: bestOfSitting.get(sittingOf(candidate)) ?? 0,
      words: share(postings, (seqs) =>
        seqs.has(seq) ? 1 : Math.max(0, ...nearby.map(({ turn, reach }) => (seqs.has(turn.seq) ? reach : 0))),
      ),
      stretch: share(postings, (seqs) => nearness(seq, seqs)),
      date,
      subject: fitsSubject(query, { role, name: speaker }),
      telling: selfShare(opening),
      stating: Number(!endsInQuestion(opening)),
      naming: Number(namesSomething(opening)),
      timed: Number(placesInTime(opening)) * (query.asksWhen ? 1 : TIMED_UNASKED),
      shortTerm:
        candidate.conversationId === conversationId ? 0.5 ** (Math.max(0, now - at) / SHORT_TERM_HALF_LIFE_MS) : 0,
      importance: candidate.importance ?? 0,
    });
    const coverage = share(topics, (seqs) => Number(seqs.has(seq)));
    return { candidate: { seq, role, episode }, score, similarity: meaning, coverage, isOnDate: date === 1 };
  }

  return candidates
    .map(rank)
    .sort((left, right) => right.score - left.score || right.candidate.seq - left.candidate.seq);
}
