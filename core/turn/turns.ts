import { z } from 'zod';
import { type Attention, withHelp } from '../features/care/index.ts';
import type { Conversations, Message, Messages, PairQueue, ReplySettings } from '../features/conversations/index.ts';
import type { Pair, PairKey, Profiles } from '../features/profiles/index.ts';
import { checkChanges, type State, ToolRunner, type Tools } from '../features/tools/index.ts';
import { smallModelsStatus } from '../models/small/open-inference.ts';
import { cancelled, RapportError, toRapportError } from '../platform/errors.ts';
import type { HelpCard } from '../platform/help-card.ts';
import { checkMessage, validate } from '../platform/validate.ts';
import type { Rewrite, TurnListener } from './context.ts';
import { MAX_HISTORY } from './prompt/window.ts';
import { type StoredChatParts, storedChat } from './stored-chat.ts';
import { suggestMessages } from './suggest.ts';
import { takeTurn } from './take-turn.ts';
import { type TemporaryRequest, temporaryChat } from './temporary-chat.ts';
import { Thinking } from './thinking.ts';
import type { Reply, Turn } from './turn-result.ts';
import { warmUp } from './warm-up.ts';

interface Parts extends StoredChatParts {
  profiles: Profiles;
  conversations: Conversations;
  messages: Messages;
  queue: PairQueue;
  tools: Tools;
}

export interface ChatRequest extends PairKey {
  text: string;
  /** A conversation's id or alias. Without one, the pair's latest conversation goes on. */
  sessionId?: string;
  /** Changes to the state, made as the message is stored. This is the only way in for `temp:` keys. */
  state?: State;
  /** Changes to the pair's reply settings, which hold from this turn on. */
  settings?: Partial<ReplySettings>;
}

export const hintSchema = z.string().trim().max(500).optional();

/** A turn that waits for its pair. */
interface Waiting {
  pair: Pair;
  conversationId: string;
  listener: TurnListener;
  temporary: Map<string, unknown>;
  rewrite?: Rewrite;
}

/** The ways to ask for a reply. */
export class Turns {
  readonly #parts: Parts;

  constructor(parts: Omit<Parts, 'thinking'>) {
    this.#parts = { ...parts, thinking: new Thinking() };
  }

  async send(request: ChatRequest, listener: TurnListener = {}): Promise<Turn> {
    const { profiles, conversations, messages, rewind } = this.#parts;
    const { text, sessionId, state = {} } = request;
    checkMessage(text);
    checkChanges(state);
    const pair = profiles.meet(request);
    const { id: conversationId } = conversations.findOrCreate(pair, sessionId);
    if (request.settings) conversations.replySettings.update(pair, request.settings);
    const turn = { pair, conversationId, listener, temporary: new Map() };
    const store = () => this.#accept(pair, this.#append(turn, text, state), listener);
    if (this.#awaitsReply(conversationId)) {
      this.#interruptIfUrgent(conversationId, text);
      return this.#inOrder(turn, store);
    }
    // Nothing is due before it in this conversation, so it need not wait for another's reply to be safe.
    const stored = store();
    return this.#inOrder(turn, () => rewind.selectNow(pair, messages.get(stored.id)), stored);
  }

  /** Writes another reply beside the given one, or a reply to the given message of the user's. */
  async regenerate(id: string, { hint, ...listener }: TurnListener & { hint?: string } = {}): Promise<Turn> {
    return this.#answerAgain(id, listener, { hint: validate(hintSchema, hint, { name: 'hint' }) || undefined });
  }

  /** Writes more of a reply. Text never changes, so the longer one stands beside it. */
  async continue(id: string, listener: TurnListener = {}): Promise<Turn> {
    const { role, text, seq } = this.#parts.messages.get(id);
    if (role !== 'companion') throw new RapportError('INVALID_ARGUMENT', 'Only a reply can be continued.');
    if (this.#parts.memory.withheld([seq]).has(seq)) {
      throw new RapportError(
        'INVALID_ARGUMENT',
        'That reply speaks of something forgotten, so it cannot be continued.',
      );
    }
    return this.#answerAgain(id, listener, { begun: text });
  }

  /** What the user might say next in a conversation. Before anything is said, those are the persona's starters. */
  async suggest(key: PairKey, sessionId?: string, signal?: AbortSignal): Promise<string[]> {
    const { store, profiles, personas, conversations, memory, models, care } = this.#parts;
    const pair = profiles.look(key);
    // No words are put in the mouth of someone in a crisis.
    if (care.crisisNow(pair.id)) return [];
    const conversation = conversations.find(pair, sessionId);
    const latest = conversation ? store.messages.latest(conversation.id, MAX_HISTORY.messages) : [];
    const withheld = memory.withheld(latest.map(({ seq }) => seq));
    const earlier = latest.filter(({ seq }) => !withheld.has(seq));
    if (earlier.length === 0) return personas.get(pair.personaKey).persona.starters;
    const resumeBackgroundWork = memory.giveWay();
    try {
      return await suggestMessages(await models.chat.forSystem('S1'), earlier, signal);
    } finally {
      resumeBackgroundWork();
    }
  }

  #answerAgain(id: string, listener: TurnListener, rewrite: Rewrite): Promise<Turn> {
    const { profiles, messages, rewind } = this.#parts;
    const target = messages.get(id);
    const pair = profiles.of(target);
    return this.#inOrder(
      { pair, conversationId: target.conversationId, listener, rewrite, temporary: new Map() },
      () => {
        const message = messages.promptOf(messages.get(id));
        if (!message)
          throw new RapportError('INVALID_ARGUMENT', 'That message answers nothing, so it cannot be written again.');
        return this.#accept(pair, rewind.selectNow(pair, message), listener);
      },
    );
  }

  /** Answers in a chat that the caller holds, and stores nothing. */
  async temporary(request: TemporaryRequest, listener: TurnListener = {}): Promise<Reply> {
    const { memory } = this.#parts;
    checkMessage(request.text);
    let help: HelpCard | null = null;
    const resumeBackgroundWork = memory.giveWay();
    try {
      const chat = await temporaryChat(this.#parts, request);
      help = chat.attention.notes.help;
      listener.onAccepted?.();
      listener.onCare?.(chat.attention.notes);
      return await takeTurn(this.#parts, chat, {
        ...listener,
        signal: listener.signal ?? new AbortController().signal,
      });
    } catch (thrown) {
      throw withHelp(thrown, help);
    } finally {
      resumeBackgroundWork();
    }
  }

  /** Makes the first turn as quick as the rest. It downloads nothing, and leaves any failure for that turn to meet. */
  async warmUp(): Promise<void> {
    const { models, log } = this.#parts;
    if (!smallModelsStatus(models.folder, models.smallModels).ready) return;
    await warmUp(this.#parts).catch((error) => log(`warm-up: failed (${toRapportError(error).code})`));
  }

  /** Whether there was a reply to stop. What it had said is kept. */
  stop(sessionId: string): Promise<boolean> {
    const { conversations, queue } = this.#parts;
    return queue.stop({ conversationId: conversations.get(sessionId).id });
  }

  /** The last message is checked too, as another core on the folder may be answering it. */
  #awaitsReply(conversationId: string): boolean {
    const { store, queue } = this.#parts;
    const [last] = store.messages.latest(conversationId, 1);
    return queue.isAnswering(conversationId) || (last?.role === 'user' && last.error === null);
  }

  /** A message cannot be stored, and so has no card, until the reply before it is. What that reply had said is kept. */
  #interruptIfUrgent(conversationId: string, text: string): void {
    const { models, queue } = this.#parts;
    const stopEarlier = queue.stopperOf(conversationId);
    models.inference.read(text).then(
      ({ crisis, danger }) => (crisis || danger) && stopEarlier(),
      // Its own turn meets the same failure, and reports it.
      () => undefined,
    );
  }

  async #attend({ pair, conversationId, listener }: Waiting, message: Message): Promise<Attention> {
    const { care, events } = this.#parts;
    const attention = await care.attend(message);
    if (Object.values(attention.notes).some(Boolean)) events.changed('conversations', pair, conversationId);
    listener.onCare?.(attention.notes);
    return attention;
  }

  #append(turn: Waiting, text: string, changes: State): Message {
    const { store, clock, conversations, tools } = this.#parts;
    const { pair, conversationId } = turn;
    try {
      return store.transaction(() => {
        const time = { at: clock.now(), zone: clock.zone() };
        const conversation = conversations.get(conversationId);
        tools.state.write(turn, changes);
        store.conversations.touch(conversation, time.at);
        // The stored draft may be a few keys behind what was sent.
        if (text.startsWith(conversation.draft)) store.conversations.setDraft(conversationId, '');
        const parentSeq = store.tree.leafSeq(conversationId);
        return store.tree.insert({ conversationId, pairId: pair.id, parentSeq, role: 'user', text, ...time });
      });
    } catch (error) {
      throw toRapportError(error);
    }
  }

  #accept(pair: Pair, message: Message, listener: TurnListener): Message {
    listener.onAccepted?.();
    queueMicrotask(() => this.#parts.events.changed('conversations', pair, message.conversationId));
    return message;
  }

  /** `place` gives the message to answer once the pair is free. `stored` is that message, if it is on disk already. */
  async #inOrder(turn: Waiting, place: () => Message, stored?: Message): Promise<Turn> {
    const { store, tools, queue, memory, events, care } = this.#parts;
    const { pair, conversationId, listener, temporary, rewrite = {} } = turn;
    const resumeBackgroundWork = memory.giveWay();
    let message = stored;
    const attended = stored && this.#attend(turn, stored);
    const hasAttended = attended?.catch(() => undefined);
    const work = async (signal: AbortSignal) => {
      message = place();
      const { seq } = message;
      const attention = await (attended ?? this.#attend(turn, message));
      // What tools saved for an attempt that gave no reply must not count, whether it failed or its process died.
      store.state.dropUnanswered(seq);
      const runner = new ToolRunner(store, { pair, message, temporary, signal }, listener);
      const chat = {
        ...storedChat(this.#parts, pair, message, attention, rewrite),
        tools: { runner, list: () => tools.toolsFor(pair, signal) },
      };
      return takeTurn(this.#parts, chat, { ...listener, signal }).finally(() => store.state.dropUnanswered(seq));
    };
    // A stop that came first still lets the turn begin, so that the message is read and cared for.
    const mayLeave = stored !== undefined && !listener.signal?.aborted;
    try {
      return await queue.run(pair, work, { conversationId, signal: listener.signal, mayLeave });
    } catch (thrown) {
      const error = listener.signal?.aborted ? cancelled() : toRapportError(thrown);
      await hasAttended;
      throw message ? withHelp(this.#noteFailure(message, error), care.notesOn(message).help) : error;
    } finally {
      resumeBackgroundWork();
      events.changed('conversations', pair, conversationId);
    }
  }

  /** A message with no reply keeps the reason, so that the conversation can show it with Retry after a restart. */
  #noteFailure(message: Message, error: RapportError): RapportError {
    const { messages } = this.#parts.store;
    if (messages.repliesTo(message).length === 0) messages.setError(message.seq, error.toJSON());
    return error;
  }
}
