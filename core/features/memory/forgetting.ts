import { setTimeout as sleep } from 'node:timers/promises';
import { quotesOf } from '../../language/quoting.ts';
import { termsOf } from '../../language/terms.ts';
import type { Message } from '../conversations/index.ts';
import type { MemoryContext } from './context.ts';
import { hideEchoes } from './echoes.ts';
import { tellingsOf } from './retellings.ts';
import { marksOf } from './rules/retelling.ts';
import type { StoredFact } from './sql/facts.ts';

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
