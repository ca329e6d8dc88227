import type { JsonSchema } from '../../../models/chat/language-model.ts';
import { RapportError } from '../../../platform/errors.ts';
import { freshSeed, Random } from '../random.ts';
import type { Action, Observation, Rules } from '../shapes.ts';

export interface GymAgent {
  /** Text stands for an answer that could not be made into an action. */
  act(observation: Observation, rules: Rules, signal?: AbortSignal): Action | string | Promise<Action | string>;
}

/** The task in words: the observation's `prompt`, or else the environment's own fields as JSON. */
export function promptOf({ category, step, totalSteps, memoryContext, reflectionHint, ...own }: Observation): string {
  return typeof own.prompt === 'string' ? own.prompt : JSON.stringify(own);
}

const LARGEST_GUESS = 100;

/** Gives any valid action, each as often as another. */
export class RandomAgent implements GymAgent {
  readonly #random: Random;

  constructor(seed = freshSeed()) {
    // With the bare seed it would repeat the draws that shuffled the options.
    this.#random = new Random(`agent ${seed}`);
  }

  act(_observation: Observation, rules: Rules): Action {
    if (!rules?.actionFields) {
      throw new RapportError(
        'INVALID_ARGUMENT',
        "The random agent needs the environment's rules(), with actionFields.",
      );
    }
    return Object.fromEntries(Object.entries(rules.actionFields).map(([name, field]) => [name, this.#guess(field)]));
  }

  #guess({ enum: options, items }: JsonSchema): unknown {
    if (Array.isArray(options)) return this.#random.pick(options);
    const toOrder: unknown = Reflect.get(Object(items), 'enum');
    return Array.isArray(toOrder) ? this.#random.shuffle(toOrder) : this.#random.integer(0, LARGEST_GUESS);
  }
}
