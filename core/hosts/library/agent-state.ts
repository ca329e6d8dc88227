import { DEFAULT_USER_ID } from '../../features/profiles/index.ts';
import type { State } from '../../features/tools/index.ts';
import { validate } from '../../platform/validate.ts';
import { idSchema, type Scope, type UserOption, userOptionSchema } from './scope.ts';

export interface StateOptions extends UserOption {
  /** As in `chat`. By default the user's latest conversation. */
  sessionId?: string;
}

const optionsSchema = userOptionSchema.extend({ sessionId: idSchema.max(200).optional() });

/** `agent.state`: keys and JSON values. A plain key is one conversation's, `user:` one user's and `app:` everyone's. */
export class AgentState {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Every key that the conversation can see. */
  get(options: StateOptions = {}): State {
    return this.#scope.core.tools.state.get(...this.#place(options));
  }

  /** Sets keys, all or none, and returns the state. Null removes a key. */
  update(changes: State, options: StateOptions = {}): State {
    return this.#scope.core.tools.state.update(...this.#place(options), changes);
  }

  #place(options: StateOptions) {
    const { userId = DEFAULT_USER_ID, sessionId } = validate(optionsSchema, options, { name: 'options' });
    return [{ personaKey: this.#scope.personaKey, userId }, sessionId] as const;
  }
}
