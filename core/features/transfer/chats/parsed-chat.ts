import { hash } from 'node:crypto';
import type { Role } from '../../conversations/index.ts';
import type { PairKey } from '../../profiles/index.ts';
import type { Warnings } from '../report.ts';
import type { KnownMessages } from '../sql/known-messages.ts';

export interface ParsedMessage {
  /** The same in every export of this chat. */
  key: string;
  parent: ParsedMessage | undefined;
  role: Role;
  text: string;
  thought: string;
  speaker: string | null;
  at: number | undefined;
  /** Chosen among its siblings; and chosen all the way from the root. */
  selected: boolean;
  onPath: boolean;
}

export interface ParsedChat {
  /** The id that the other app gave it, if that app gives any. */
  id: string | undefined;
  title: string | null;
  /** Who it is with, if the file names one character. */
  character?: string;
  createdAt: number | undefined;
  /** Whether the user asked the other app not to remember it. */
  isPrivate: boolean;
  /** Each after its parent. */
  messages: ParsedMessage[];
}

/** Other apps allow longer messages than ours, and those are kept. One past this would stall the indexing of words. */
const MAX_KEPT_CHARACTERS = 500_000;
const MAX_NAME_CHARACTERS = 200;

export const keyOf = (...parts: unknown[]): string => hash('sha256', JSON.stringify(parts)).slice(0, 32);

export function keptText(text: string, warnings: Warnings, place: string): string {
  const most = MAX_KEPT_CHARACTERS.toLocaleString('en');
  if (text.length > MAX_KEPT_CHARACTERS) warnings.add(`Cut a message down to ${most} characters`, place);
  return text.slice(0, MAX_KEPT_CHARACTERS).replaceAll('\0', '').toWellFormed();
}

export function nameOf(value: unknown): string | null {
  const name = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return name.trim().slice(0, MAX_NAME_CHARACTERS).toWellFormed() || null;
}

/** Tools that rewrite chats also write true as "true" or 1. */
export const isSet = (flag: unknown): boolean =>
  flag === true || flag === 1 || (typeof flag === 'string' && /^(true|1)$/i.test(flag));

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
