import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { checkMessage } from '../../platform/validate.ts';
import type { Care } from '../care/index.ts';
import type {
  Conversations,
  ConversationTables,
  Message,
  Messages,
  NewMessage,
  PairQueue,
} from '../conversations/index.ts';
import type { Initiative } from '../initiative/index.ts';
import type { Memory } from '../memory/index.ts';
import type { Personas, PersonaTables } from '../personas/index.ts';
import { DEFAULT_USER_ID, type Pair, type Profiles, type ProfileTables } from '../profiles/index.ts';
import type { Ledger, LedgerTables, Perception } from '../relationship/index.ts';

export interface RewindParts {
  store: Store & PersonaTables & ProfileTables & ConversationTables & LedgerTables;
  clock: Clock;
  events: Events;
  personas: Personas;
  profiles: Profiles;
  conversations: Conversations;
  messages: Messages;
  queue: PairQueue;
  ledger: Ledger;
  perception: Perception;
  memory: Memory;
  care: Care;
  initiative: Initiative;
}

interface DeleteOptions {
  /** Also undoes the effect on mood and relationship. Without it, tidying up costs no trust. */
  rewind?: boolean;
}

/** Every change to the past. Each changes the tree, and mood, relationship and memory follow in the same transaction. */
export class Rewind {
  readonly #parts: RewindParts;

  constructor(parts: RewindParts) {
    this.#parts = parts;
  }

  /** Forks at a message with new words and selects the fork. No reply is generated. */
  async edit(id: string, text: string): Promise<Message> {
    const { store, clock, memory } = this.#parts;
    checkMessage(text);
    return this.#inOrder(id, async (pair, original) => {
      const { conversationId, pairId, parentSeq, role, windowStart } = original;
      const time = { at: clock.now(), zone: clock.zone() };
      const edited = store.transaction(() => {
        store.tree.select(original);
        const fork = this.fork(pair, { conversationId, pairId, parentSeq, role, text, windowStart, ...time });
        if (role === 'companion') memory.noteReply(fork);
        return fork;
      });
      try {
        if (role === 'user') await this.#takeIn(pair, edited);
      } finally {
        this.#announce(pair, conversationId);
      }
      return edited;
    });
  }

  /** Switches to the branch that holds a message. */
  select(id: string): Promise<void> {
    return this.#inOrder(id, (pair, message) => void this.selectNow(pair, message));
  }

  /** Deletes a message and its replies. Later messages stay. */
  async deleteMessage(id: string, { rewind = false }: DeleteOptions = {}): Promise<void> {
    const { store, memory, initiative } = this.#parts;
    await this.#inOrder(id, (pair, message) => {
      const replies = message.role === 'user' ? store.messages.repliesTo(message) : [];
      const seqs = [...new Set([message.seq, ...replies.map(({ seq }) => seq), ...initiative.checkIns.about(message)])];
      this.#change(pair, message.conversationId, () => {
        memory.erase(pair, seqs);
        for (const seq of seqs) store.tree.erase(seq);
        if (message.role === 'companion') this.#fallBackFrom(message);
        return rewind ? store.ledger.removeOfMessages(seqs) : undefined;
      });
    });
    await memory.scrub();
  }

  async deleteConversation(id: string, { rewind = false }: DeleteOptions = {}): Promise<void> {
    const { store, profiles, conversations, queue, ledger, memory } = this.#parts;
    const pair = profiles.of(conversations.get(id));
    await queue.stop({ conversationId: id });
    await queue.run(pair, () =>
      store.transaction(() => {
        const seqs = store.messages.seqsIn(id);
        memory.erase(pair, seqs);
        store.ledger.removeInactiveIn(id);
        if (rewind) ledger.replayFrom(pair, store.ledger.removeOfMessages(seqs));
        store.conversations.delete(id);
      }),
    );
    this.#announce(pair, id);
    await memory.scrub();
  }

  /** For callers that already hold the pair's place in the queue. */
  selectNow(pair: Pair, message: Message): Message {
    if (!message.onPath) this.#change(pair, message.conversationId, () => void this.#parts.store.tree.select(message));
    return { ...message, onPath: true };
  }

  /** Adds a message that may leave later ones behind. Call it in a transaction, holding the pair's place. */
  fork(pair: Pair, input: NewMessage): Message {
    const { store } = this.#parts;
    const leavesOthers = store.tree.leafSeq(input.conversationId) !== input.parentSeq;
    const message = store.tree.insert(input);
    if (leavesOthers) this.#follow(pair, input.conversationId);
    return message;
  }

  /** Deletes a user with every conversation, memory and relationship of theirs. */
  async deleteUser(id: string): Promise<void> {
    const { store, events } = this.#parts;
    if (id !== DEFAULT_USER_ID && !store.users.find(id)) throw notFound('user', id);
    await this.#erasePairs(
      ({ userId }) => userId === id,
      () => store.users.delete(id),
    );
    events.changed('users');
  }

  /** Deletes a persona with everything that it knew and felt. */
  async deletePersona(key: string): Promise<void> {
    const { store, personas, events } = this.#parts;
    personas.get(key);
    if (store.personas.keys().length === 1) {
      throw new RapportError('INVALID_ARGUMENT', 'This is the only persona. Make another before you delete it.');
    }
    await this.#erasePairs(
      ({ personaKey }) => personaKey === key,
      () => store.personas.delete(key),
    );
    events.changed('personas');
  }

  async #erasePairs(isAffected: (pair: Pair) => boolean, remove: () => void): Promise<void> {
    const { store, memory, queue } = this.#parts;
    const affected = () => store.pairs.list().filter(isAffected);
    await Promise.all(affected().map(({ id }) => queue.stop({ pairId: id })));
    store.transaction(() => {
      for (const pair of affected()) memory.erasePair(pair);
      remove();
    });
    await memory.scrub();
  }

  async #takeIn(pair: Pair, message: Message): Promise<void> {
    const { store, conversations, perception, care, initiative } = this.#parts;
    const percept = await perception.perceiveStored(message, await care.attend(message));
    store.transaction(() => {
      if (!perception.count(pair, message, percept)) return;
      initiative.noteMessage(pair, message, percept.reading);
      conversations.replySettings.noteMessage(pair, message);
    });
  }

  /** When the last reply goes, another reply to the same message takes its place, if that changes nothing else. */
  #fallBackFrom(deleted: Message): void {
    const { messages, tree } = this.#parts.store;
    const prompt = messages.bySeq(deleted.parentSeq);
    if (!prompt || !deleted.onPath || tree.leafSeq(deleted.conversationId) !== deleted.seq) return;
    const { conversationId } = prompt;
    const other = messages
      .repliesTo(prompt)
      .findLast(({ seq }) => !tree.hasChildren({ conversationId, parentSeq: seq }));
    if (other) tree.select(other);
  }

  async #inOrder<Result>(
    id: string,
    work: (pair: Pair, message: Message) => Result | Promise<Result>,
  ): Promise<Result> {
    const { messages, profiles, queue } = this.#parts;
    const pair = profiles.of(messages.get(id));
    // It is read again, because it may have moved or gone during the wait.
    return queue.run(pair, () => work(pair, messages.get(id)));
  }

  /** `change` returns the id of the first ledger entry that it removed, if any. */
  #change(pair: Pair, conversationId: string, change: () => number | undefined): void {
    this.#parts.store.transaction(() => this.#follow(pair, conversationId, change()));
    this.#announce(pair, conversationId);
  }

  #announce(pair: Pair, conversationId: string): void {
    const { events } = this.#parts;
    events.changed('conversations', pair, conversationId);
    events.changed('relationship', pair);
  }

  #follow(pair: Pair, conversationId: string, removedId?: number): void {
    const { store, ledger, memory } = this.#parts;
    ledger.replayFrom(pair, removedId, store.ledger.followSelection(conversationId));
    memory.followSelection(pair, conversationId);
  }
}
