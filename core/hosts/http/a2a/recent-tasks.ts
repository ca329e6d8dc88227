import { TaskNotFoundError, UnsupportedOperationError } from '@a2a-js/sdk/errors';
import type { PairKey } from '../../../features/profiles/index.ts';
import type { ReplyTask } from './reply-task.ts';

export const MAX_KEPT_TASKS = 50;
export const MAX_RUNNING_TASKS = 8;

/** Each visitor's latest tasks, in memory. The conversations themselves are stored like anyone's. */
export class RecentTasks {
  #entries: (PairKey & { task: ReplyTask })[] = [];

  /** The newest first. */
  of({ personaKey, userId }: PairKey): ReplyTask[] {
    const own = this.#entries.filter((entry) => entry.userId === userId && entry.personaKey === personaKey);
    return own.map(({ task }) => task);
  }

  /** Another's task gets the same answer as one that never was. */
  get(owner: PairKey, id: string): ReplyTask {
    const found = this.of(owner).find((task) => task.id === id);
    if (found) return found;
    throw new TaskNotFoundError(`There is no such task. Only your last ${MAX_KEPT_TASKS} are kept, until a restart.`);
  }

  /** `start` is called only if the visitor has room for another task. */
  add(owner: PairKey, start: () => ReplyTask): ReplyTask {
    const own = this.#entries.filter(({ userId }) => userId === owner.userId);
    if (own.filter(({ task }) => task.isRunning).length >= MAX_RUNNING_TASKS) {
      throw new UnsupportedOperationError(`You have ${MAX_RUNNING_TASKS} tasks running. Wait for one, or cancel it.`);
    }
    const oldest = own.length >= MAX_KEPT_TASKS ? own.findLast(({ task }) => !task.isRunning) : undefined;
    const task = start();
    this.#entries = [{ ...owner, task }, ...this.#entries.filter((entry) => entry !== oldest)];
    return task;
  }

  /** Stops and forgets the tasks of those who are no longer welcome. */
  drop(isUnwelcome: (owner: PairKey) => boolean): void {
    for (const { task } of this.#entries.filter(isUnwelcome)) task.stop();
    this.#entries = this.#entries.filter((entry) => !isUnwelcome(entry));
  }
}
