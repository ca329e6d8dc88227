import { setTimeout as sleep } from 'node:timers/promises';
import { type Marks, marksOf } from '../../language/fact-marks.ts';
import { termsOf } from '../../language/terms.ts';
import { quotesOf } from '../../language/words.ts';
import { similarity } from '../../models/small/similarity.ts';
import type { Message } from '../conversations/index.ts';
import type { MemoryContext } from './context.ts';
import { hideEchoes, promptHeld } from './echoes.ts';
import { repeats, retells } from './rules/retelling.ts';
import { VectorIndex } from './search/vector-index.ts';
import type { StoredFact } from './sql/facts.ts';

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
function tellingsOf(context: MemoryContext, factId: string, pairIds: number[]): Message[] {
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

const SCRUB_ATTEMPTS = 3;
const SCRUB_PAUSE_MS = 200;

/** Removes all that was made from these messages, except facts. Call it inside a transaction. */
function removeDerived({ tables }: MemoryContext, seqs: number[]): void {
  tables.summaries.removeCovering(seqs);
  tables.threads.removeEvents(seqs);
  tables.episodes.remove(seqs);
  tables.extractions.remove(seqs);
  tables.vectors.remove(seqs);
  tables.words.remove(seqs);
}

/** A model may copy what it knows into a tool's input, and a server may repeat it. */
function eraseFromTools(
  { store }: MemoryContext,
  pairId: number,
  fromSeq: number,
  isMatch: (words: string) => boolean,
): void {
  const unescaped = (json: string) => isMatch(json.replace(/\\[nrt"]/g, ' '));
  store.toolCalls.erase(pairId, unescaped);
  store.state.removeSaved(pairId, fromSeq, unescaped);
}

export function eraseMessages(context: MemoryContext, pairId: number, seqs: number[]): void {
  let quotes: ((text: string) => boolean) | undefined;
  const firstSeq = seqs.reduce((first, seq) => Math.min(first, seq), Number.MAX_SAFE_INTEGER);
  eraseFromTools(context, pairId, firstSeq, (words) => {
    // Most pairs have no calls, and a conversation may be long.
    quotes ??= quotesOf(seqs.map((seq) => context.store.messages.bySeq(seq)?.text ?? '').join('\n'));
    return quotes(words);
  });
  hideEchoes(context, seqs);
  context.tables.extractions.reopenDependentsOf(seqs);
  context.tables.statements.removeFrom(seqs);
  removeDerived(context, seqs);
}

/**
 * Removes a fact and puts every message that tells it out of memory's reach. Call it inside a transaction. Returns
 * those of them that are the user's.
 */
export function forgetFact(context: MemoryContext, fact: StoredFact, asking?: Message): number[] {
  const { id: factId, pairId, shared } = fact;
  const { store, tables } = context;
  const userId = store.pairs.byId(pairId)?.userId;
  const knowers = store.pairs.list().filter((pair) => pair.id === pairId || (shared && pair.userId === userId));
  const pairIds = knowers.map(({ id }) => id);
  const tellings = [...tellingsOf(context, factId, pairIds), ...(asking ? [asking] : [])];
  const marks = new Set(tables.statements.wordingsOf(factId).flatMap(({ text }) => marksOf(text).distinctive));
  for (const id of pairIds) eraseFromTools(context, id, 0, (words) => termsOf(words).some((term) => marks.has(term)));
  const seqs = tellings.map(({ seq }) => seq);
  tables.summaries.removeQuoting(factId);
  tables.facts.delete(factId);
  for (const seq of seqs) tables.hidden.hide(seq, 'forgotten');
  removeDerived(context, seqs);
  return tellings.filter(({ role }) => role === 'user').map(({ seq }) => seq);
}

/** SQLite zeroes what is deleted, but older copies of those pages stay in the write-ahead log until it is emptied. */
export async function scrub({ tables, log }: MemoryContext): Promise<void> {
  for (let attempt = 0; attempt < SCRUB_ATTEMPTS; attempt++) {
    if (tables.emptyLog()) return;
    await sleep(SCRUB_PAUSE_MS);
  }
  log('memory: another program is reading the database, so deleted text stays in its log until that ends');
}
