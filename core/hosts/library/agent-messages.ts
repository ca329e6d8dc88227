import { z } from 'zod';
import { type MessageView, messageView } from '../../features/conversations/index.ts';
import type { Explanation } from '../../features/transcript/index.ts';
import { STANCES, type Stance } from '../../models/small/reading.ts';
import { validate } from '../../platform/validate.ts';
import type { Turn } from '../../turn/turn-result.ts';
import { hintSchema } from '../../turn/turns.ts';
import {
  idSchema,
  type ReplyOptions,
  replyOptionsSchema,
  type Scope,
  type UserOption,
  userOptionSchema,
} from './scope.ts';

export interface ListOptions extends UserOption {
  /** By default the user's latest conversation. */
  sessionId?: string;
  /** Only this many, from the end. */
  limit?: number;
}

const listSchema = userOptionSchema.extend({ sessionId: idSchema.optional(), limit: z.int().min(0).optional() });
const deleteSchema = z.strictObject({ rewind: z.boolean().optional() });

/** `agent.messages`: the conversation, and the ways to change its past. Mood, relationship and memory follow. */
export class AgentMessages {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** The selected branch, oldest first. */
  list(options: ListOptions = {}): MessageView[] {
    const { userId, sessionId, limit = Number.MAX_SAFE_INTEGER } = validate(listSchema, options, { name: 'options' });
    const { conversations, store } = this.#scope.core;
    const conversation = conversations.find(this.#scope.look(userId), sessionId);
    return conversation ? store.messages.latest(conversation.id, limit).map(messageView) : [];
  }

  /** Writes another reply beside a reply, or a reply to a message of the user's. `hint` says how it should differ. */
  async regenerate(id: string, options: ReplyOptions & { hint?: string } = {}): Promise<Turn> {
    const listener = validate(replyOptionsSchema.extend({ hint: hintSchema }), options, { name: 'options' });
    return this.#scope.core.turns.regenerate(this.#scope.message(id).id, listener);
  }

  /** Writes more of a reply. The longer one stands beside it, and is selected. */
  async continue(id: string, options: ReplyOptions = {}): Promise<Turn> {
    const listener = validate(replyOptionsSchema, options, { name: 'options' });
    return this.#scope.core.turns.continue(this.#scope.message(id).id, listener);
  }

  /** Things that the user might say next. Nothing is stored. */
  async suggest(options: Omit<ListOptions, 'limit'> = {}): Promise<string[]> {
    const { userId, sessionId } = validate(listSchema, options, { name: 'options' });
    return this.#scope.core.turns.suggest(this.#scope.look(userId), sessionId);
  }

  /** Forks at a message, selects the fork and returns its new message. Nothing is generated. */
  async edit(id: string, text: string): Promise<MessageView> {
    return messageView(await this.#scope.core.transcript.rewind.edit(this.#scope.message(id).id, text));
  }

  /** Switches to the branch that holds a message. */
  async select(id: string): Promise<void> {
    await this.#scope.core.transcript.rewind.select(this.#scope.message(id).id);
  }

  /** Deletes a message and its replies; later messages stay. `rewind` also undoes its effect. */
  async delete(id: string, options: { rewind?: boolean } = {}): Promise<void> {
    const checked = validate(deleteSchema, options, { name: 'options' });
    await this.#scope.core.transcript.rewind.deleteMessage(this.#scope.message(id).id, checked);
  }

  /** What was read, felt, recalled and sent for a reply. */
  explain(id: string): Explanation {
    return this.#scope.core.transcript.explain(this.#scope.message(id).id);
  }

  /** Says how a message of the user's was meant, or with null returns to how it was read. */
  correctStance(id: string, stance: Stance | null): void {
    const { relationships, profiles } = this.#scope.core;
    const message = this.#scope.message(id);
    const checked = validate(z.enum(STANCES).nullable(), stance, { name: 'stance' });
    relationships.correctStance(profiles.of(message), message, checked);
  }
}
