import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { z } from 'zod';
import { parseJson } from '../../models/chat/parse-json.ts';
import { RapportError, systemCodeOf } from '../../platform/errors.ts';

const MOST_OUTCOMES = 10_000;

const outcomeSchema = z.object({
  taskId: z.string(),
  category: z.string(),
  /** What the agent answered. Null if nothing could be read. */
  predicted: z.string().nullable(),
  correct: z.boolean(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const fileSchema = z.object({ version: z.literal(1), outcomes: z.array(outcomeSchema) });

function unusable(path: string, verb: string, cause: unknown): RapportError {
  const message = `${path} cannot be ${verb} (${systemCodeOf(cause)}). Check the path.`;
  return new RapportError('INVALID_FILE', message, { cause });
}

/** What an agent answered and whether it was right, across episodes. It is never told the right answer. */
export class Memory {
  readonly #outcomes: Outcome[] = [];

  static load(path: string): Memory {
    let text: string;
    try {
      text = readFileSync(path, 'utf8');
    } catch (error) {
      throw unusable(path, 'read', error);
    }
    const { data } = fileSchema.safeParse(parseJson(text));
    if (!data) throw new RapportError('INVALID_FILE', `${path} is no gym memory. Choose a file that save() wrote.`);
    const memory = new Memory();
    for (const outcome of data.outcomes) memory.record(outcome);
    return memory;
  }

  get size(): number {
    return this.#outcomes.length;
  }

  /** When it is full, the oldest outcome goes. */
  record(outcome: Outcome): void {
    if (this.#outcomes.push(outcome) > MOST_OUTCOMES) this.#outcomes.shift();
  }

  /** A category's outcomes, oldest first, without those of the task in hand. */
  recall(category: string, currentTaskId?: string): Outcome[] {
    return this.#outcomes.filter((outcome) => outcome.category === category && outcome.taskId !== currentTaskId);
  }

  /** Replaces the file in one step, so that a crash leaves the old one. */
  save(path: string): void {
    try {
      writeFileSync(`${path}.new`, JSON.stringify({ version: 1, outcomes: this.#outcomes }), { flush: true });
      renameSync(`${path}.new`, path);
    } catch (error) {
      throw unusable(path, 'written', error);
    }
  }
}
