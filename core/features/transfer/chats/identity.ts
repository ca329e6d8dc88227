import type { PairKey } from '../../profiles/index.ts';
import type { KnownMessages } from '../sql/known-messages.ts';
import { keyOf, type ParsedChat, type ParsedMessage } from './parsed-chat.ts';

/** Imported ids come from content, so that a second import finds the first. They are UUIDs of version 8. */
function uuidFrom(head: string, tail = head): string {
  return `${head.slice(0, 8)}-${head.slice(8, 12)}-8${head.slice(13, 16)}-8${tail.slice(17, 20)}-${tail.slice(20, 32)}`;
}

const HEAD_LENGTH = 19;
const wasImported = (id: string) => id[14] === '8';

export const messageIdOf = (conversationId: string, { key }: ParsedMessage) => uuidFrom(keyOf(conversationId, key));

/** Whether a branch is the stored chat, an earlier state of it or a later one, and not one that parts from it. */
function isSameChat(known: KnownMessages, conversationId: string, branch: ParsedMessage[]): boolean {
  let lastSeq = 0;
  for (const message of branch) {
    const seq = known.seqOf(messageIdOf(conversationId, message));
    if (seq === undefined) return !known.childIds(conversationId, lastSeq).some(wasImported);
    lastSeq = seq;
  }
  return true;
}

/**
 * The conversation that a chat goes to. A chat with no id of its own shares the start of ours with every chat that
 * opens the same way, as SillyTavern's branches and checkpoints do, and is told from those by how it goes on.
 */
export function conversationIdOf(known: KnownMessages, { personaKey, userId }: PairKey, chat: ParsedChat): string {
  if (chat.id !== undefined) return uuidFrom(keyOf(personaKey, userId, chat.id));
  const branch = chat.messages.filter(({ onPath }) => onPath);
  const fresh = uuidFrom(keyOf(personaKey, userId, branch[0]?.key), branch.at(-1)?.key);
  const alike = known.conversationsStartingWith(fresh.slice(0, HEAD_LENGTH));
  return alike.includes(fresh) ? fresh : (alike.find((id) => isSameChat(known, id, branch)) ?? fresh);
}
