import { type Marks, marksOf, namesIn } from '../../language/fact-marks.ts';
import { termsOf } from '../../language/terms.ts';
import { wordsOf } from '../../language/words.ts';
import { similarity } from '../../models/small/similarity.ts';
import { isoTime } from '../../platform/clock.ts';
import type { Message } from '../conversations/index.ts';
import type { MemoryContext } from './context.ts';
import { promptHeld } from './echoes.ts';
import { repeats, retells } from './rules/retelling.ts';
import { VectorIndex } from './search/vector-index.ts';
import type { StoredFact } from './sql/facts.ts';
import type { Wording } from './sql/mentions.ts';
import type { Mention } from './views.ts';

/** A term in more messages than this is looked for in the latest only. */
const MAX_POSTINGS = 5_000;
/** How many messages are compared by meaning alone. */
const NEAREST = 30;
/** Of what only might mention a fact, the closest are listed. */
const MOST_UNSURE = 50;

/** The ids of the pairs that know a fact. */
export function knowersOf({ store }: MemoryContext, { pairId, shared }: StoredFact): number[] {
  const userId = store.pairs.byId(pairId)?.userId;
  return store.pairs
    .list()
    .flatMap((pair) => (pair.id === pairId || (shared && pair.userId === userId) ? pair.id : []));
}

/** The messages, on any branch, that have a distinctive term of a fact or are near it, oldest first. */
function candidatesFor({ store, tables }: MemoryContext, pairId: number, marks: Marks, near: number[]) {
  const shared = new Map<number, string[]>(near.map((seq) => [seq, []]));
  for (const term of marks.distinctive) {
    for (const seq of tables.words.messagesWith(pairId, term, MAX_POSTINGS).seqs) {
      shared.set(seq, [...(shared.get(seq) ?? []), term]);
    }
  }
  return [...shared]
    .sort(([left], [right]) => left - right)
    .flatMap(([seq, terms]) => {
      const message = store.messages.bySeq(seq);
      return message ? [{ message, terms }] : [];
    });
}

/** A fact's sources, and the other messages of these pairs that tell any wording of it, the companion's too. */
export function tellingsOf(context: MemoryContext, factId: string, pairIds: number[]): Message[] {
  const { store, tables, inference } = context;
  const sources = tables.statements.sourcesOfFact(factId).flatMap((seq) => store.messages.bySeq(seq) ?? []);
  const found = new Map(sources.map((message) => [message.seq, message]));
  const wasInView = (reply: Message) => {
    if (found.values().some((told) => told.conversationId === reply.conversationId && told.seq < reply.seq))
      return true;
    const { factIds, seqs } = promptHeld(context, reply);
    return factIds.includes(factId) || seqs.some((seq) => found.has(seq));
  };
  const index = new VectorIndex(tables);
  for (const { text, vector } of tables.statements.wordingsOf(factId)) {
    const marks = marksOf(text);
    const tellsIt = (message: Message, terms: string[]) => {
      if (message.role === 'companion') return terms.length > 0 && repeats(marks, terms, wasInView(message));
      const own = tables.vectors.of(message.seq);
      const told = { text: message.text, similarity: own && vector ? similarity(own, vector) : 0 };
      return retells(marks, told, inference.embedder.thresholds.duplicate);
    };
    const candidatesIn = (pairId: number) =>
      candidatesFor(context, pairId, marks, vector ? index.nearest(pairId, vector, NEAREST) : []);
    for (const { message, terms } of pairIds.flatMap(candidatesIn)) {
      if (!found.has(message.seq) && tellsIt(message, terms)) found.set(message.seq, message);
    }
  }
  return [...found.values()];
}

type Found = Omit<Mention, 'at'> & { at: number; closeness: number };

function mentionsOfWording(context: MemoryContext, pairId: number, text: string, vector?: Float32Array): Found[] {
  const { tables, inference } = context;
  const { distinctive, names } = marksOf(text);
  const weigh = (kind: Mention['kind'], wording: Wording, meaning = 0): Found[] => {
    const terms = termsOf(wording.text);
    const share = distinctive.filter((term) => terms.includes(term)).length / (distinctive.length || 1);
    const isNamed = namesIn(wording.text).some((name) => names.includes(name));
    const isFound = share > 0 || meaning >= inference.embedder.thresholds.backstory;
    return isFound ? [{ ...wording, kind, isLikely: share === 1 || isNamed, closeness: share + meaning }] : [];
  };
  const words = wordsOf(text).filter((word) => termsOf(word).some((term) => distinctive.includes(term)));
  const near = vector ? new VectorIndex(tables).nearest(pairId, vector, NEAREST) : [];
  const unindexed = words.flatMap((word) => tables.unindexed.messagesWith(pairId, word));
  const messages = candidatesFor(context, pairId, marksOf(text), [...near, ...unindexed]).flatMap(({ message }) => {
    const own = tables.vectors.of(message.seq);
    return weigh(kindOf(message), wordingOf(message), own && vector ? similarity(own, vector) : 0);
  });
  return [
    ...messages,
    ...tables.unindexed.facts(pairId).flatMap((fact) => weigh('fact', fact)),
    ...tables.unindexed.titles(pairId).flatMap((title) => weigh('title', title)),
    ...tables.unindexed.drafts(pairId).flatMap((draft) => weigh('draft', draft)),
    ...tables.unindexed.typedGoals(pairId).flatMap((goal) => weigh('goal', goal)),
  ];
}

const kindOf = ({ role }: Message) => (role === 'user' ? 'message' : 'reply');
const wordingOf = ({ id, text, thought, at }: Message): Wording => ({ id, at, text: [text, thought].join(' ').trim() });

/** All that mentions some facts, by words or by meaning: the likely first, and each group oldest first. It only proposes. */
export function mentionsOf(context: MemoryContext, facts: StoredFact[]): Mention[] {
  const found = facts.flatMap((fact): Found[] => {
    const pairIds = knowersOf(context, fact);
    const told = tellingsOf(context, fact.id, pairIds);
    const wordings = context.tables.statements.wordingsOf(fact.id);
    return [
      ...told.map(
        (message) => ({ ...wordingOf(message), kind: kindOf(message), isLikely: true, closeness: 1 }) as const,
      ),
      ...pairIds.flatMap((id) => wordings.flatMap(({ text, vector }) => mentionsOfWording(context, id, text, vector))),
    ];
  });
  const seen = new Set(facts.map(({ id }) => id));
  const distinct = found
    .sort((left, right) => Number(right.isLikely) - Number(left.isLikely) || right.closeness - left.closeness)
    .filter(({ id }) => !seen.has(id) && seen.add(id));
  const groups = [distinct.filter((it) => it.isLikely), distinct.filter((it) => !it.isLikely).slice(0, MOST_UNSURE)];
  return groups
    .flatMap((group) => group.sort((left, right) => left.at - right.at))
    .map(({ closeness: _closeness, at, ...mention }) => ({ ...mention, at: isoTime(at) }));
}
