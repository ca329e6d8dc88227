import { stripVTControlCharacters } from 'node:util';
import { type Clock, isoTime } from '../../../../platform/clock.ts';
import type { LogLine } from '../views.ts';

const MAX_LINES = 200;
const MAX_LINE_CHARACTERS = 1_000;
const ANNOUNCE_EVERY_MS = 500;

/** The last things that a server said, in memory only. */
export class ServerLog {
  readonly #clock: Clock;
  readonly #announce: () => void;
  readonly #lines: { id: number; at: number; text: string }[] = [];
  #count = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(clock: Clock, announce: () => void) {
    this.#clock = clock;
    this.#announce = announce;
  }

  add(line: string): void {
    const text = stripVTControlCharacters(line.slice(0, MAX_LINE_CHARACTERS)).trimEnd();
    if (text === '') return;
    if (this.#lines.push({ id: ++this.#count, at: this.#clock.now(), text }) > MAX_LINES) this.#lines.shift();
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#announce();
    }, ANNOUNCE_EVERY_MS).unref();
  }

  lines(): LogLine[] {
    return this.#lines.map((line) => ({ ...line, at: isoTime(line.at) }));
  }
}
