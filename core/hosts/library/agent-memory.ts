import { z } from 'zod';
import type { MessageView } from '../../features/conversations/index.ts';
import type { Fact, Mention } from '../../features/memory/index.ts';
import { notFound } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { AgentMessages } from './agent-messages.ts';
import { idSchema, type Scope, type UserOption, userOptionSchema } from './scope.ts';

export interface FactOptions extends UserOption {
  category?: string;
}

const factOptionsSchema = userOptionSchema.extend({ category: z.string().min(1).optional() });

const forgetSchema = z.strictObject({ erase: z.array(idSchema).optional() });

/** `agent.stm`: what was said in the current conversation. */
export class ShortTermMemory {
  readonly #messages: AgentMessages;

  constructor(messages: AgentMessages) {
    this.#messages = messages;
  }

  /** The last `turns` messages, oldest first. */
  getRecentTurns(turns = 6, userId?: string): MessageView[] {
    return this.#messages.list({ userId, limit: validate(z.int().min(0), turns, { name: 'turns' }) });
  }
}

/** `agent.ltm`: facts about the user. */
export class LongTermMemory {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  async addFact(text: string, options: FactOptions = {}): Promise<Fact> {
    const { userId, category } = validate(factOptionsSchema, options, { name: 'options' });
    return this.#scope.core.memory.facts.add(this.#scope.meet(userId), text, { category });
  }

  getAll(options: FactOptions = {}): Fact[] {
    const { userId, category } = validate(factOptionsSchema, options, { name: 'options' });
    return this.#scope.core.memory.facts.list(this.#scope.look(userId), { category });
  }

  /** All that seems to mention a fact, by its words or its meaning. */
  async mentions(id: string): Promise<Mention[]> {
    return this.#scope.core.transcript.forgetting.mentions([this.#own(id)]);
  }

  /** Removes a fact for good, with the mentions whose ids are in `erase`. Other messages that tell it reach no prompt again. */
  async forget(id: string, options: { erase?: string[] } = {}): Promise<void> {
    const { erase = [] } = validate(forgetSchema, options, { name: 'options' });
    await this.#scope.core.transcript.forgetting.forget([this.#own(id)], erase);
  }

  #own(id: string): string {
    const fact = this.#scope.core.memory.facts.get(validate(idSchema, id, { name: 'id' }));
    if (!fact.shared && fact.personaKey !== this.#scope.personaKey) throw notFound('fact', id);
    return id;
  }
}
