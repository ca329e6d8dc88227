import type {
  CheckInSettings,
  CheckInStatus,
  ConsentAnswer,
  ConsentView,
  GoalChoice,
  GoalView,
  Schedule,
} from '../../features/initiative/index.ts';
import type { Subject } from '../../language/subjects.ts';
import type { CheckIn } from '../../platform/events.ts';
import { validate } from '../../platform/validate.ts';
import { idSchema, type Scope, type UserOption, userOptionSchema } from './scope.ts';

const userIdIn = (options: UserOption) => validate(userOptionSchema, options, { name: 'options' }).userId;

/** `agent.goals`: what the companion is keeping in mind, and what it may bring up. */
export class AgentGoals {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** The active ones first. */
  list(options: UserOption = {}): GoalView[] {
    return this.#scope.core.initiative.goals.agenda(this.#scope.look(userIdIn(options))).goals;
  }

  add(title: string, options: UserOption = {}): GoalView {
    return this.#scope.core.initiative.goals.add(this.#scope.meet(userIdIn(options)), title);
  }

  setStatus(id: string, status: GoalChoice, options: UserOption = {}): GoalView {
    const pair = this.#scope.meet(userIdIn(options));
    return this.#scope.core.initiative.goals.setStatus(pair, validate(idSchema, id, { name: 'id' }), status);
  }

  reschedule(id: string, schedule: Schedule, options: UserOption = {}): GoalView {
    const pair = this.#scope.meet(userIdIn(options));
    return this.#scope.core.initiative.goals.reschedule(pair, validate(idSchema, id, { name: 'id' }), schedule);
  }

  consents(options: UserOption = {}): ConsentView[] {
    return this.#scope.core.initiative.goals.consents(this.#scope.look(userIdIn(options)));
  }

  /** `ask` withdraws a consent or a block. */
  setConsent(subject: Subject, answer: ConsentAnswer, options: UserOption = {}): ConsentView[] {
    return this.#scope.core.initiative.goals.setConsent(this.#scope.meet(userIdIn(options)), subject, answer);
  }
}

/** `agent.checkIns`. An agent runs no timer: call `poll` as often as you like. */
export class AgentCheckIns {
  readonly #scope: Scope;

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  configure(settings: Partial<CheckInSettings>, options: UserOption = {}): CheckInStatus {
    return this.#scope.core.initiative.checkIns.configure(this.#scope.look(userIdIn(options)).userId, settings);
  }

  /** Stores and returns a reminder that is due, or else a check-in if every gate is open. */
  async poll(options: UserOption = {}): Promise<CheckIn | null> {
    return this.#scope.core.initiative.checkIns.look(this.#scope.look(userIdIn(options)));
  }

  dismiss(messageId: string): void {
    this.#scope.core.initiative.checkIns.dismiss(this.#scope.message(messageId).id);
  }
}
