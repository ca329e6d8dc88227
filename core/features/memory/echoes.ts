import { namesIn } from '../../language/fact-marks.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { termsOf } from '../../language/terms.ts';
import type { Message } from '../conversations/index.ts';
import type { MemoryContext } from './context.ts';
import { NAME_PREFIX } from './turn-recall.ts';

/** A reply is read for this many terms, and each is followed to this many of the user's latest messages. */
const MOST = { terms: 100, tellers: 12 };
/** A term in more of the user's messages than this does not point to any one of them, unless it is a name. */
const RARE_TELLERS = 3;
/** How far a name is followed back through a conversation's replies, and a deleted message forward. */
const NEARBY_MESSAGES = 40;

/** The facts and messages that were recalled for a reply. `seqs` adds the messages behind its facts and threads. */
export function promptHeld({ store, tables }: MemoryContext, reply: Message) {
  const factIds: string[] = [];
  const quotedIds: string[] = [];
  const behind: number[] = [];
  const { memories = [], known = [] } = store.traces.find(reply.seq) ?? {};
  for (const { kind, id } of [...memories, ...known]) {
    const [factId = '', part = ''] = id.split('/');
    if (kind === 'message' || kind === 'episode') quotedIds.push(id);
    else if (kind === 'thread') behind.push(...tables.threads.eventsOf(id).map(({ seq }) => seq));
    else if (kind === 'fact' && factId === NAME_PREFIX) quotedIds.push(part);
    else if (kind === 'fact') {
      factIds.push(factId);
      behind.push(...tables.statements.sourcesOf(Number(part)));
    }
  }
  const quotedSeqs = quotedIds.flatMap((id) => store.messages.find(id)?.seq ?? []);
  return { factIds, quotedSeqs, seqs: [...quotedSeqs, ...behind] };
}

/** The messages whose words a reply repeats, of those that it could have had them from. */
function echoedBy(context: MemoryContext, reply: Message): Message[] {
  const { store, tables } = context;
  const asked = termsOf(store.messages.bySeq(reply.parentSeq)?.text ?? '');
  const tellers = new Map(
    topicsOf(reply.text)
      .slice(0, MOST.terms)
      .map((term) => [term, tables.words.usersWith(reply, term, MOST.tellers)]),
  );
  const recalled = promptHeld(context, reply).seqs;
  const replies = [
    ...recalled.flatMap((seq) => store.messages.bySeq(seq) ?? []),
    ...store.messages.latest(reply.conversationId, NEARBY_MESSAGES, reply.seq),
  ].filter(({ role }) => role === 'companion');
  const inView = new Set([...recalled, ...tables.echoes.sourcesOf(replies.map(({ seq }) => seq))]);

  const tellings = [...tellers].flatMap(([term, seqs]) => seqs.map((seq) => ({ seq, term, tellerCount: seqs.length })));
  const sharedBy = Map.groupBy(tellings, ({ seq }) => seq);

  const isEchoed = (source: Message) => {
    if (!inView.has(source.seq) && !(source.onPath && source.conversationId === reply.conversationId)) return false;
    const shared = sharedBy.get(source.seq) ?? [];
    const unasked = shared.filter(({ term }) => !asked.includes(term));
    if (unasked.some(({ tellerCount }) => tellerCount <= (shared.length > 1 ? RARE_TELLERS : 1))) return true;
    return unasked.length > 0 && namesIn(source.text).some((name) => unasked.some(({ term }) => term === name));
  };
  const told = [...sharedBy.keys()].flatMap((seq) => store.messages.bySeq(seq) ?? []);
  // A name that the user never wrote, or has deleted, can only have come from another reply.
  const untold = [...tellers.keys()].filter((term) => tellers.get(term)?.length === 0);
  const hasUntoldName = ({ text }: Message) => namesIn(text).some((name) => untold.includes(name));
  return [...told.filter(isEchoed), ...(untold.length > 0 ? replies.filter(hasUntoldName) : [])];
}

/** Whether something in a reply's prompt was forgotten while the model wrote it. */
function outlivedItsPrompt(context: MemoryContext, reply: Message): boolean {
  const { store, tables } = context;
  const { factIds, quotedSeqs } = promptHeld(context, reply);
  const history = (store.traces.find(reply.seq)?.prompt.history ?? []).flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
  );
  // A fact may stand although its source is withheld for another, so only what was quoted itself counts.
  const quoted = [...history, ...quotedSeqs];
  return factIds.some((id) => !tables.facts.find(id)) || tables.hidden.forgottenAmong(quoted).length > 0;
}

function linkEchoes(context: MemoryContext, reply: Message): void {
  const seqs = echoedBy(context, reply).map(({ seq }) => seq);
  context.tables.echoes.link(reply.seq, seqs);
}

/** Ties a new reply to the messages that it repeats, so that it leaves recall when they do. Its trace must be stored. */
export function noteEchoes(context: MemoryContext, reply: Message): void {
  if (outlivedItsPrompt(context, reply)) context.tables.hidden.hide(reply.seq, 'forgotten');
  else linkEchoes(context, reply);
}

/** Takes the replies that repeat these messages out of recall for good. Call it before their words go. */
export function hideEchoes(context: MemoryContext, seqs: number[]): void {
  const { store, tables } = context;
  const going = new Set(seqs);
  const first = store.messages.bySeq(seqs[0] ?? 0);
  // Imported replies were not written here, so nothing has tied them yet.
  for (const later of first ? store.messages.following(first.conversationId, first.seq, NEARBY_MESSAGES) : []) {
    if (later.role === 'companion' && !going.has(later.seq) && !store.traces.find(later.seq))
      linkEchoes(context, later);
  }
  for (const seq of tables.echoes.repliesTo(seqs)) if (!going.has(seq)) tables.hidden.hide(seq, 'echo');
}
