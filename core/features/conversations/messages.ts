import { setImmediate as nextTask } from 'node:timers/promises';
import { quotesOf, searchable } from '../../language/words.ts';
import { isoTime } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { excerpt } from '../../platform/text.ts';
import type { Pair, Profiles } from '../profiles/index.ts';
import type { Conversations } from './conversations.ts';
import type { ConversationTables } from './sql/conversations.ts';
import type { Message, Rating } from './sql/messages.ts';
import { type MessageView, messageView, type SearchHit } from './views.ts';

const MOST_SEARCH_WORDS = 8;
/** A search lets the main thread go on after each so many messages, which take a few milliseconds. */
const MESSAGES_A_SEARCH_STEP = 2_000;
const REPLIES_CHECKED_FOR_QUOTES = 500;
const EXCERPT = { lead: 40, length: 160 } as const;

interface Parts {
  store: Store & ConversationTables;
  events: Events;
  profiles: Profiles;
  conversations: Conversations;
}

/** A little before a match, at the start of a word if there is one. */
function excerptStart(text: string, matchAt: number): number {
  const earliest = matchAt - EXCERPT.lead;
  return earliest <= 0 ? 0 : earliest + text.slice(earliest, matchAt).search(/\s/) + 1;
}

/** Reading, searching and rating messages. */
export class Messages {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  get(id: string): Message {
    const message = this.#parts.store.messages.find(id);
    if (!message) throw notFound('message', id);
    return message;
  }

  /** The user's message that a reply answers, or a user's message itself. */
  promptOf(message: Message): Message | undefined {
    const prompt = message.role === 'user' ? message : this.#parts.store.messages.bySeq(message.parentSeq);
    return prompt?.role === 'user' ? prompt : undefined;
  }

  /** Messages that hold every word of the query, in all of a pair's conversations, newest first. */
  async search(pair: Pair, query: string, limit: number, before?: string): Promise<SearchHit[]> {
    const { messages } = this.#parts.store;
    const words = query.split(/\s+/).filter(Boolean).slice(0, MOST_SEARCH_WORDS);
    const [firstWord] = words;
    if (!firstWord) return [];
    const hits: SearchHit[] = [];
    let endSeq = before === undefined ? messages.endSeq() : this.get(before).seq;
    for (; endSeq > 0 && hits.length < limit; endSeq -= MESSAGES_A_SEARCH_STEP) {
      await nextTask();
      const found = messages.containing(pair.id, words, limit - hits.length, endSeq - MESSAGES_A_SEARCH_STEP, endSeq);
      hits.push(...found.map((message) => this.#hitOf(message, firstWord)));
    }
    return hits;
  }

  #hitOf({ id, conversationId, role, at, text, onPath }: Message, word: string): SearchHit {
    const { conversations } = this.#parts;
    const start = excerptStart(text, searchable(text).indexOf(searchable(word)));
    return {
      id,
      sessionId: conversationId,
      role,
      at: isoTime(at),
      sessionTitle: conversations.view(conversations.get(conversationId)).title,
      excerpt: `${start > 0 ? '…' : ''}${excerpt(text.slice(start), EXCERPT.length).toWellFormed()}`,
      selected: onPath,
    };
  }

  /** Later replies that seem to quote a message, apart from its own, which go with it anyway. */
  quoting(id: string): MessageView[] {
    const message = this.get(id);
    const quotes = quotesOf(message.text);
    return this.#parts.store.messages
      .repliesSince(message.pairId, message.seq, REPLIES_CHECKED_FOR_QUOTES)
      .filter(({ parentSeq, text, thought }) => parentSeq !== message.seq && quotes(`${thought}\n${text}`))
      .map(messageView);
  }

  rate(id: string, rating: Rating | null): void {
    const { store, profiles, events } = this.#parts;
    const message = this.get(id);
    if (message.role !== 'companion') throw new RapportError('INVALID_ARGUMENT', 'Only a reply can be rated.');
    store.messages.setRating(message.seq, rating);
    events.changed('conversations', profiles.of(message), message.conversationId);
  }
}
