/** Aborts its signal when the caller's signal aborts, or when it is not fed in time. */
export class Watchdog {
  readonly signal: AbortSignal;
  readonly #own = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #timedOutAfterMs: number | undefined;

  constructor(callerSignal?: AbortSignal) {
    this.signal = callerSignal ? AbortSignal.any([callerSignal, this.#own.signal]) : this.#own.signal;
  }

  /** The length of the silence that ended the work, if one did. */
  get timedOutAfterMs(): number | undefined {
    return this.#timedOutAfterMs;
  }

  /** Allows this much more silence from now. */
  allow(silenceMs: number): void {
    this.pause();
    // A longer delay overflows setTimeout, which then fires at once.
    const delayMs = Math.min(silenceMs, 2 ** 31 - 1);
    this.#timer = setTimeout(() => {
      this.#timedOutAfterMs = silenceMs;
      this.#own.abort();
    }, delayMs);
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  /** Ends the watch and whatever still runs under its signal. */
  stop(): void {
    this.pause();
    this.#own.abort();
  }
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. For work that cannot itself be aborted. */
export function unlessAborted<Result>(work: Promise<Result>, signal?: AbortSignal): Promise<Result> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(new DOMException('Aborted', 'AbortError'));
    if (signal.aborted) onAbort();
    else signal.addEventListener('abort', onAbort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', onAbort));
  });
}
