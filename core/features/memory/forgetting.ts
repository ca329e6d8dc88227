import { setTimeout as sleep } from 'node:timers/promises';
import { marksOf } from '../../language/fact-marks.ts';
import { termsOf } from '../../language/terms.ts';
import { quotesOf } from '../../language/words.ts';
import { toRapportError } from '../../platform/errors.ts';
import type { Message } from '../conversations/index.ts';
import type { ForgottenWording, MemoryContext } from './context.ts';
import { hideEchoes } from './echoes.ts';
import { knowersOf, tellingsOf } from './mentions.ts';
import type { StoredFact } from './sql/facts.ts';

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

/** A model may copy what it knows into a tool's input, and a server may repeat it. Returns the seqs of their messages. */
function eraseFromTools(
  { store }: MemoryContext,
  pairId: number,
  fromSeq: number,
  isMatch: (words: string) => boolean,
): number[] {
  const unescaped = (json: string) => isMatch(json.replace(/\\[nrt"]/g, ' '));
  return [...store.toolCalls.erase(pairId, unescaped), ...store.state.removeSaved(pairId, fromSeq, unescaped)];
}

export function eraseMessages(context: MemoryContext, pairId: number, seqs: number[]): void {
  let quotes: ((text: string) => boolean) | undefined;
  const firstSeq = seqs.reduce((first, seq) => Math.min(first, seq), Number.MAX_SAFE_INTEGER);
  eraseFromTools(context, pairId, firstSeq, (words) => {
    // Most pairs have no calls, and a conversation may be long.
    quotes ??= quotesOf(seqs.map((seq) => context.store.messages.bySeq(seq)?.text ?? '').join('\n'));
    return quotes(words);
  });
  // Deleting what tells a forgotten fact is the rest of forgetting it.
  context.tables.forgotten.noteMessages('message', context.tables.hidden.forgottenAmong(seqs));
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
  const { tables } = context;
  const [factId, pairIds] = [fact.id, knowersOf(context, fact)];
  const tellings = [...tellingsOf(context, factId, pairIds), ...(asking ? [asking] : [])];
  const marks = new Set(tables.statements.wordingsOf(factId).flatMap(({ text }) => marksOf(text).distinctive));
  const isQuoted = (words: string) => termsOf(words).some((term) => marks.has(term));
  for (const id of pairIds) tables.forgotten.noteMessages('tools', eraseFromTools(context, id, 0, isQuoted));
  const seqs = tellings.map(({ seq }) => seq);
  tables.summaries.removeQuoting(factId);
  tables.facts.delete(factId);
  tables.forgotten.note('fact', factId);
  tables.forgotten.noteMessages('hidden', seqs);
  for (const seq of seqs) tables.hidden.hide(seq, 'forgotten');
  removeDerived(context, seqs);
  return tellings.filter(({ role }) => role === 'user').map(({ seq }) => seq);
}

/** SQLite zeroes what is deleted, but older copies of those pages stay in the write-ahead log until it is emptied. */
async function emptyLog({ tables, log }: MemoryContext): Promise<void> {
  for (let attempt = 0; attempt < SCRUB_ATTEMPTS; attempt++) {
    if (tables.emptyLog()) return;
    await sleep(SCRUB_PAUSE_MS);
  }
  log('memory: another program is reading the database, so deleted text stays in its log until that ends');
}

/** Clears what has been removed out of the log, and what was forgotten out of the backups. */
export async function scrub(context: MemoryContext, wordings: ForgottenWording[] = []): Promise<void> {
  await emptyLog(context);
  await context
    .forgetInBackups(wordings)
    .catch((error) => context.log(`memory: the backups will be cleared later (${toRapportError(error).code})`));
}
