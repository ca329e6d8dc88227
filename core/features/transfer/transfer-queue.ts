import { cancelled, closed, toRapportError } from '../../platform/errors.ts';
import { withLock } from '../../platform/locks.ts';
import type { Supervision } from '../../platform/workers.ts';

/** Runs a folder's imports, exports and backups one at a time, so that no copy ever holds half an import. */
export class TransferQueue {
  readonly #name: string;
  readonly #closing = new AbortController();
  readonly #underWay = new Set<Promise<unknown>>();

  constructor(folder: string) {
    this.#name = `rapport:${folder}:transfer`;
  }

  async run<Result>(asked: Partial<Supervision>, work: (supervision: Supervision) => Promise<Result>): Promise<Result> {
    if (this.#closing.signal.aborted) throw closed();
    const signal = AbortSignal.any(asked.signal ? [this.#closing.signal, asked.signal] : [this.#closing.signal]);
    const onProgress = asked.onProgress ?? (() => undefined);
    const result = withLock(this.#name, async () => {
      if (signal.aborted) throw cancelled();
      return work({ signal, onProgress });
    });
    this.#underWay.add(result);
    try {
      return await result;
    } catch (error) {
      throw toRapportError(error);
    } finally {
      this.#underWay.delete(result);
    }
  }

  /** Cancels what is running, and waits until it has tidied up. */
  async close(): Promise<void> {
    this.#closing.abort();
    await Promise.allSettled(this.#underWay);
  }
}
