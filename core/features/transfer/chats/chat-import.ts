import type { Database } from '../../../platform/database/database.ts';
import { type PairKey, PairStore, UserStore } from '../../profiles/index.ts';
import { invalidFile } from '../limits.ts';
import { type ImportReport, ON_ANOTHER_BRANCH, toSecond, type Warnings } from '../report.ts';
import { stageFollowUps } from '../sql/imported-messages.ts';
import { KnownMessages } from '../sql/known-messages.ts';
import type { Staging } from '../sql/staging.ts';
import type { ParsedChat, ParsedMessage } from './parsed-chat.ts';
import { conversationIdOf, messageIdOf } from './parsed-chat.ts';

export interface ImportContext {
  database: Database;
  /** A preview has none. */
  staging: Staging | undefined;
  warnings: Warnings;
  pair: PairKey;
  /** Whether to queue the user's messages for facts to be learned from, and to be counted. */
  learn: boolean;
  count: boolean;
  now: number;
  zone: string;
}

export interface StagedChats {
  kind: 'chats';
  report: ImportReport;
  /** `grownAt` is the time of the last new message in one that was here already. */
  conversations: { id: string; isPrivate: boolean; grownAt?: number }[];
}

/** Below every conversation that has been used here, so that an import never becomes the one to continue. */
const IMPORTED_RECENCY = 0;

/** A message with no date takes the last one before it, or at the start the first one after it. */
function timesOf({ messages, createdAt }: ParsedChat, now: number): Map<ParsedMessage | undefined, number> {
  const opening = messages.find(({ at, onPath }) => onPath && at !== undefined)?.at ?? createdAt ?? now;
  const times = new Map<ParsedMessage | undefined, number>();
  for (const message of messages) times.set(message, message.at ?? times.get(message.parent) ?? opening);
  return times;
}

function meet({ database, pair, now }: ImportContext, staging: Staging): number {
  const found = new PairStore(database).find(pair);
  if (found) return found.id;
  if (!new UserStore(database).find(pair.userId)) staging.insert('users', { id: pair.userId, created_at: now });
  return staging.insert('pairs', { persona_key: pair.personaKey, user_id: pair.userId });
}

class ChatImport {
  readonly #context: ImportContext;
  readonly #known: KnownMessages;
  readonly #conversations = new Map<string, StagedChats['conversations'][number]>();
  readonly #counts = { messages: 0, userMessages: 0, newMessages: 0 };
  #firstAt = Number.POSITIVE_INFINITY;
  #pairId: number | undefined;
  #character: string | undefined;

  constructor(context: ImportContext) {
    this.#context = context;
    this.#known = new KnownMessages(context.database);
  }

  async add(chat: ParsedChat): Promise<void> {
    const { pair, now, staging } = this.#context;
    const id = conversationIdOf(this.#known, pair, chat);
    const times = timesOf(chat, now);
    const fresh = chat.messages.filter((message) => this.#known.seqOf(messageIdOf(id, message)) === undefined);
    const branch = chat.messages.filter(({ onPath }) => onPath);
    const lastAt = fresh.reduce((latest, message) => Math.max(latest, times.get(message) ?? 0), 0);
    let exists = this.#known.hasConversation(id);
    this.#conversations.set(id, { id, isPrivate: chat.isPrivate, ...(exists && lastAt > 0 && { grownAt: lastAt }) });
    this.#character ??= chat.character;
    this.#counts.messages += branch.length;
    this.#counts.userMessages += branch.filter(({ role }) => role === 'user').length;
    this.#counts.newMessages += fresh.filter(({ onPath }) => onPath).length;
    this.#firstAt = Math.min(this.#firstAt, times.get(branch[0]) ?? this.#firstAt);

    await staging?.each(fresh, (message) => {
      this.#pairId ??= meet(this.#context, staging);
      const at = times.get(message) ?? now;
      if (!exists) {
        const span = { created_at: Math.min(chat.createdAt ?? at, at), updated_at: lastAt, recency: IMPORTED_RECENCY };
        staging.insert('conversations', { id, pair_id: this.#pairId, title: chat.title, ...span });
        exists = true;
      }
      const seq = staging.insert('messages', { ...this.#rowOf(id, message), pair_id: this.#pairId, at });
      if (chat.isPrivate) staging.insert('hidden_messages', { message_seq: seq, reason: 'paused' });
    });
  }

  result(): StagedChats {
    const { warnings, pair } = this.#context;
    if (this.#counts.messages === 0) {
      throw invalidFile(['The file holds no message that can be read.', ...warnings.list()].join(' '));
    }
    if (this.#counts.newMessages === 0) warnings.add('All of these messages were imported before');
    const counts = { conversations: this.#conversations.size, ...this.#counts, firstAt: toSecond(this.#firstAt) };
    const named = this.#character && { name: this.#character };
    return {
      kind: 'chats',
      report: { type: 'chat', ...named, key: pair.personaKey, ...counts, warnings: warnings.list() },
      conversations: [...this.#conversations.values()],
    };
  }

  #rowOf(conversationId: string, message: ParsedMessage) {
    const { parent, role, text, thought, speaker } = message;
    const parentSeq = (parent && this.#known.seqOf(messageIdOf(conversationId, parent))) ?? 0;
    const place = this.#known.place(conversationId, parentSeq, message.selected);
    if (message.onPath && !place.on_path) this.#context.warnings.add(ON_ANOTHER_BRANCH);
    const position = {
      id: messageIdOf(conversationId, message),
      conversation_id: conversationId,
      parent_seq: parentSeq,
    };
    return { ...position, ...place, role, text, thought, speaker, zone: this.#context.zone };
  }
}

/** Counts the chats of a file and stages the messages that are not here yet. */
export async function importChats(chats: AsyncIterable<ParsedChat>, context: ImportContext): Promise<StagedChats> {
  const chatImport = new ChatImport(context);
  for await (const chat of chats) await chatImport.add(chat);
  const staged = chatImport.result();
  const { staging, learn, count } = context;
  const remembered = staged.conversations.filter(({ isPrivate }) => !isPrivate).map(({ id }) => id);
  if (staging && learn) await stageFollowUps(staging, 'extractions', remembered);
  if (staging && count) await stageFollowUps(staging, 'uncounted_messages', remembered);
  return staged;
}
