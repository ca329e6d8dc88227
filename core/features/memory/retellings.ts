import { termsOf } from '../../language/terms.ts';
import { similarity } from '../../models/small/similarity.ts';
import type { Message } from '../conversations/index.ts';
import type { MemoryContext } from './context.ts';
import { promptHeld } from './echoes.ts';
import { type Marks, marksOf, repeats, retells } from './rules/retelling.ts';
import { VectorIndex } from './search/vector-index.ts';

/** A term in more messages than this is looked for in the latest only. */
const MAX_POSTINGS = 5_000;
/** How many messages are compared by meaning alone. */
const NEAREST = 30;

/** How far back "remember that" may point. */
const RECENT_MESSAGES = 12;

/** A request to remember a fact, and the user's messages just before it that told what the request itself does not. */
export function sourcesOfRequest({ store }: MemoryContext, request: Message, fact: string): number[] {
  const told = termsOf(request.text);
  const untold = marksOf(fact).distinctive.filter((term) => !told.includes(term));
  const earlier = store.messages
    .latest(request.conversationId, RECENT_MESSAGES, request.seq)
    .filter(({ role, text }) => role === 'user' && termsOf(text).some((term) => untold.includes(term)));
  return [...earlier, request].map(({ seq }) => seq);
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
