import { LASTING, PASSING, reportsSpeech } from '../../../language/lasting.ts';
import { REQUEST_WORDINGS } from '../../../language/request-wordings.ts';
import { similarity } from '../../../models/small/similarity.ts';
import type { Inference } from '../../../models/small/types.ts';
import { mean } from '../../../platform/numbers.ts';
import type { RequestKind } from '../rules/understanding.ts';

/** The model has called the statement lasting already. */
const BENEFIT_OF_THE_DOUBT = 0.015;
/** In multiples of the embedder's `repeat`. */
const CLEARLY = 1.2;

/** Compares texts with example sentences by meaning. Each example is embedded once, when it is first needed. */
export class Yardsticks {
  readonly #inference: Inference;
  readonly #vectors = new Map<string, Float32Array>();

  constructor(inference: Inference) {
    this.#inference = inference;
  }

  /** Whether a statement is more like those worth keeping than those that pass. */
  async seemsLasting(statement: string): Promise<boolean> {
    if (reportsSpeech(statement)) return false;
    const [vector] = await this.#inference.embed([statement], 'background');
    return (
      vector !== undefined &&
      mean(await this.#likeness(vector, LASTING)) > mean(await this.#likeness(vector, PASSING)) - BENEFIT_OF_THE_DOUBT
    );
  }

  /** How like a request of one of these kinds a message is. */
  async likenessTo(kinds: readonly RequestKind[], message: Float32Array): Promise<number> {
    const wordings = kinds.flatMap((kind) => REQUEST_WORDINGS[kind]);
    return Math.max(...(await this.#likeness(message, wordings)));
  }

  async seemsToCallOff(message: Float32Array): Promise<boolean> {
    const likeness = await this.likenessTo(['cancel', 'stop_check_ins'], message);
    return likeness >= CLEARLY * this.#inference.embedder.thresholds.repeat;
  }

  async #likeness(vector: Float32Array, examples: string[]): Promise<number[]> {
    const likeness: number[] = [];
    for (const example of examples) {
      const own = this.#vectors.get(example) ?? (await this.#inference.embed([example], 'background'))[0];
      if (!own) continue;
      this.#vectors.set(example, own);
      likeness.push(similarity(own, vector));
    }
    return likeness;
  }
}
