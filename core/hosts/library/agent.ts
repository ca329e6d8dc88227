import { z } from 'zod';
import type { ReplySettings } from '../../features/conversations/index.ts';
import { replySettingsSchema } from '../../features/conversations/index.ts';
import type { Recalled, RecallOptions } from '../../features/memory/index.ts';
import {
  type AppraisalMode,
  type Correction,
  correctionSchema,
  type RelationshipSummary,
} from '../../features/relationship/index.ts';
import type { State } from '../../features/tools/index.ts';
import type { EmotionScores } from '../../models/small/emotions.ts';
import { checkMessage, validate } from '../../platform/validate.ts';
import type { TurnListener } from '../../turn/context.ts';
import { streamTurn } from '../../turn/stream-turn.ts';
import type { StreamEvent, Turn } from '../../turn/turn-result.ts';
import { AgentCheckIns, AgentGoals } from './agent-initiative.ts';
import { LongTermMemory, ShortTermMemory } from './agent-memory.ts';
import { AgentMessages } from './agent-messages.ts';
import { AgentState } from './agent-state.ts';
import { type AgentOptions, readOptions } from './options.ts';
import {
  idSchema,
  openScope,
  type ReplyOptions,
  replyOptionsSchema,
  type Scope,
  type UserOption,
  userOptionSchema,
} from './scope.ts';

/** The reply settings among these are saved, and hold for this user from then on. */
export interface ChatOptions extends UserOption, ReplyOptions, Partial<ReplySettings> {
  /** A turn's `sessionId`, or a name of your own, which starts a conversation when it is first used. */
  sessionId?: string;
  /** Changes to the state, made with the message. `temp:` keys last for this turn. */
  state?: State;
}

const chatSchema = userOptionSchema.extend({
  sessionId: idSchema.max(200).optional(),
  state: z.custom<State>().optional(),
  ...replyOptionsSchema.shape,
  ...replySettingsSchema.partial().shape,
});

/** Memory checks the rest. */
const recallSchema = userOptionSchema.extend({
  limit: z.unknown().optional(),
  kind: z.unknown().optional(),
  category: z.unknown().optional(),
});

/** One persona and everything that it feels and knows about each of its users. */
export class Agent {
  readonly messages: AgentMessages;
  readonly stm: ShortTermMemory;
  readonly ltm: LongTermMemory;
  readonly goals: AgentGoals;
  readonly checkIns: AgentCheckIns;
  readonly state: AgentState;
  readonly #scope: Scope;
  readonly #appraisal: AppraisalMode | undefined;

  private constructor(scope: Scope, appraisal: AppraisalMode | undefined) {
    this.#scope = scope;
    this.#appraisal = appraisal;
    this.messages = new AgentMessages(scope);
    this.stm = new ShortTermMemory(this.messages);
    this.ltm = new LongTermMemory(scope);
    this.state = new AgentState(scope);
    this.goals = new AgentGoals(scope);
    this.checkIns = new AgentCheckIns(scope);
  }

  static async create(options: AgentOptions): Promise<Agent> {
    const checked = readOptions(options);
    return new Agent(await openScope(checked), checked.appraisal);
  }

  get personaKey(): string {
    return this.#scope.personaKey;
  }

  async chat(text: string, options: ChatOptions = {}): Promise<Turn> {
    return this.#send(text, options, {});
  }

  /** The reply as it is written, and then the turn. Leaving the loop early stops the reply. */
  async *stream(text: string, options: ChatOptions = {}): AsyncGenerator<StreamEvent> {
    const left = new AbortController();
    const { events, ended } = streamTurn((listener) => this.#send(text, options, { ...listener, signal: left.signal }));
    try {
      yield* events;
    } finally {
      left.abort();
      await ended;
    }
  }

  getReplySettings(userId?: string): ReplySettings {
    return this.#scope.core.conversations.replySettings.read(this.#scope.look(userId));
  }

  /** Changes the settings that are given, and returns all. */
  setReplySettings(changes: Partial<ReplySettings>, userId?: string): ReplySettings {
    const checked = validate(replySettingsSchema.partial().strict(), changes, { name: 'settings' });
    return this.#scope.core.conversations.replySettings.update(this.#scope.meet(userId), checked);
  }

  /** The mood now, after decay and fading. */
  getEmotionalState(userId?: string): EmotionScores {
    return this.#scope.core.relationships.emotions(this.#scope.look(userId));
  }

  getRelationship(userId?: string): RelationshipSummary {
    return this.#scope.core.relationships.summary(this.#scope.look(userId));
  }

  /** Changes how fast a user bonds. The result stays between 0.1 and 2. */
  adjustBondingCoefficient(userId: string | undefined, by: number): void {
    this.correct({ kind: 'bondingShift', by }, userId);
  }

  /** Sets the role, trust, pace or another part of a relationship, and returns the id for `takeBack`. */
  correct(correction: Correction, userId?: string): number {
    const checked = validate(correctionSchema, correction, { name: 'correction' });
    return this.#scope.core.relationships.correct(this.#scope.meet(userId), checked);
  }

  takeBack(correctionId: number, userId?: string): void {
    const id = validate(z.int(), correctionId, { name: 'correctionId' });
    this.#scope.core.relationships.takeBack(this.#scope.look(userId), id);
  }

  /** The best matches in memory, whatever their score. */
  async recall(query: string, options: UserOption & RecallOptions = {}): Promise<Recalled[]> {
    const { userId } = validate(recallSchema, options, { name: 'options' });
    const { limit, kind, category } = options;
    return this.#scope.core.memory.recall(this.#scope.look(userId), query, { limit, kind, category });
  }

  /** Learns facts from what has been said now, without waiting for the background. */
  async consolidateSession(userId?: string): Promise<void> {
    await this.#scope.core.memory.consolidate(this.#scope.look(userId));
  }

  /** Starts a new conversation and clears the mood. Memory and the relationship stay. */
  reset(userId?: string): void {
    const { store, conversations, relationships } = this.#scope.core;
    const pair = this.#scope.meet(userId);
    store.transaction(() => {
      conversations.create(pair);
      relationships.correct(pair, { kind: 'clearMood' });
    });
  }

  close(): Promise<void> {
    return this.#scope.core.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  async #send(text: string, options: ChatOptions, listener: TurnListener): Promise<Turn> {
    const { turns, relationships } = this.#scope.core;
    const { userId, sessionId, state, signal, approve, ...settings } = validate(chatSchema, options, {
      name: 'options',
    });
    checkMessage(text);
    const pair = this.#scope.meet(userId);
    if (this.#appraisal && relationships.ledger.state(pair).settings.appraisal !== this.#appraisal) {
      relationships.correct(pair, { kind: 'appraisal', appraisal: this.#appraisal });
    }
    const signals = [signal, listener.signal].filter((given) => given !== undefined);
    return turns.send(
      { ...pair, text, sessionId, state, settings },
      { ...listener, approve, signal: AbortSignal.any(signals) },
    );
  }
}
