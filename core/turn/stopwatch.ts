import type { Stage, Trace } from '../features/transcript/index.ts';

const tenths = (ms: number) => Math.round(ms * 10) / 10;

/** Times the stages of one turn, and tells the log what each decided. */
export class Stopwatch {
  readonly timingsMs: Trace['timingsMs'] = {};
  readonly #log: (line: string) => void;
  readonly #startedAt = performance.now();
  #lapStartedAt = this.#startedAt;

  constructor(log: (line: string) => void) {
    this.#log = log;
  }

  get elapsedMs(): number {
    return tenths(performance.now() - this.#startedAt);
  }

  /** Ends a stage, which began when the last one ended. */
  lap(stage: Stage, outcome: string): void {
    const now = performance.now();
    const spentMs = tenths(now - this.#lapStartedAt);
    this.timingsMs[stage] = tenths((this.timingsMs[stage] ?? 0) + spentMs);
    this.#lapStartedAt = now;
    this.#log(`[${stage}] ${outcome} (${spentMs} ms)`);
  }
}
