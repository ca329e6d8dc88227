import { z } from 'zod';

const count = z.number().optional();

/** What a file holds, with the fields that apply to its type. */
export const importReportSchema = z.object({
  type: z.enum(['persona', 'lorebook', 'chat', 'backstory', 'archive']),
  /** For a chat, the character that it is with. */
  name: z.string().optional(),
  /** The persona that it is, or that it goes to. */
  key: z.string().optional(),
  greetings: count,
  loreEntries: count,
  conversations: count,
  /** Those on the selected branches. */
  messages: count,
  userMessages: count,
  /** How many of `messages` were not here before. */
  newMessages: count,
  personas: count,
  facts: count,
  firstAt: z.iso.datetime().optional(),
  /** What was repaired or left out. */
  warnings: z.array(z.string()),
});
export type ImportReport = z.infer<typeof importReportSchema>;

/** "1 line", "2,000 lines". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** An ISO time, cut off at the second. */
export const toSecond = (at: number): string => new Date(at).toISOString().replace(/\.\d+Z$/, 'Z');

export const ON_ANOTHER_BRANCH = 'Put new messages on another branch, as their conversation has gone on here';

const PLACES_NAMED = 3;

/** Gathers repairs by kind, so that a thousand of one kind make one line. */
export class Warnings {
  readonly #kinds = new Map<string, { count: number; places: string[] }>();

  /** `sentence` has no full stop. `place` is where it happened: "line 7". */
  add(sentence: string, place?: string): void {
    const kind = this.#kinds.get(sentence) ?? { count: 0, places: [] };
    kind.count++;
    if (place && kind.places.length < PLACES_NAMED) kind.places.push(place);
    this.#kinds.set(sentence, kind);
  }

  list(): string[] {
    return [...this.#kinds].map(([sentence, { count, places }]) => {
      if (places.length === 0) return `${sentence}.`;
      const others = count > places.length ? ` and ${(count - places.length).toLocaleString('en')} more` : '';
      return `${sentence} (${places.join(', ')}${others}).`;
    });
  }
}
