import { randomInt } from 'node:crypto';
import { z } from 'zod';
import { drawFrom } from '../personas/index.ts';

export const seedSchema = z.int().min(0);

/** Short enough to type again. */
export const freshSeed = (): number => randomInt(1_000_000);

/** Draws that are the same for the same seed. */
export class Random {
  readonly #seed: number | string;
  #drawCount = 0;

  constructor(seed: number | string) {
    this.#seed = seed;
  }

  /** Both ends are included. */
  integer(least: number, most: number): number {
    return least + drawFrom(`${this.#seed}:${this.#drawCount++}`, most - least + 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.integer(0, left.length - 1), 1));
  }
}
