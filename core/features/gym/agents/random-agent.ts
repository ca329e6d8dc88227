import type { JsonSchema } from '../../../models/chat/language-model.ts';
import { RapportError } from '../../../platform/errors.ts';
import { freshSeed, Random } from '../random.ts';
import type { Action, Observation, Rules } from '../shapes.ts';
import type { GymAgent } from './agent.ts';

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
