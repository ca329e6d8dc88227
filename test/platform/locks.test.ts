import { setImmediate as nextTask } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { withLock } from '../../core/platform/locks.ts';

describe('locks', () => {
  const locks = { request: (name, { signal }, work) => withLock(name, work, signal) };

  /** Takes a lock, and gives the function that lets it go. */
  function hold(name, options = {}) {
    return new Promise((held) => void locks.request(name, options, () => new Promise(held)));
  }

  test('run work one at a time, in order, and go on after a failure', async () => {
    const steps = [];
    const results = await Promise.allSettled(
      [1, 2, 3].map((number) =>
        locks.request('order', {}, async () => {
          steps.push(number);
          await nextTask();
          steps.push(-number);
          if (number === 2) throw new Error('two');
          return number;
        }),
      ),
    );
    expect(steps).toEqual([1, -1, 2, -2, 3, -3]);
    expect(results).toMatchObject([{ value: 1 }, { reason: { message: 'two' } }, { value: 3 }]);
  });

  test('let a request leave the queue, and nobody else jump it', async () => {
    const release = await hold('leave');
    const ran = [];
    const controller = new AbortController();
    const left = locks.request('leave', { signal: controller.signal }, async () => ran.push('left'));
    const stayed = locks.request('leave', {}, async () => ran.push('stayed'));
    controller.abort(new Error('gone'));
    await expect(left).rejects.toThrow('gone');
    await expect(locks.request('free', { signal: controller.signal }, async () => ran.push('late'))).rejects.toThrow();
    await locks.request('free', {}, async () => ran.push('other name'));
    release();
    await stayed;
    expect(ran).toEqual(['other name', 'stayed']);
  });

  test('stay held when the holder is aborted', async () => {
    const controller = new AbortController();
    const release = await hold('abort', { signal: controller.signal });
    const steps = [];
    const next = locks.request('abort', {}, async () => steps.push('next'));
    controller.abort();
    await nextTask();
    steps.push('released');
    release();
    await next;
    expect(steps).toEqual(['released', 'next']);
  });
});
