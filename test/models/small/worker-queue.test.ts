import { expect, onTestFinished, test } from 'vitest';
import { WorkerQueue } from '../../../core/models/small/worker-queue.ts';

function openQueue() {
  const queue = new WorkerQueue(new URL('../../support/echo-worker.ts', import.meta.url));
  onTestFinished(() => queue.close());
  return queue;
}

const times = (count) => new Int32Array(new SharedArrayBuffer(4)).fill(count);

test('turn work overtakes background work that is waiting', async () => {
  const queue = openQueue();
  const order = [];
  const run = (name, urgency) => queue.run({ name }, urgency).then(() => order.push(name));
  await Promise.all([run('running', 'background'), run('waiting', 'background'), run('turn', 'turn')]);
  expect(order).toEqual(['running', 'turn', 'waiting']);
});

test('a job whose worker crashes is done by a new one', async () => {
  const queue = openQueue();
  const before = await queue.run({ name: 'before' }, 'turn');
  const after = await queue.run({ name: 'after', crashes: times(1) }, 'turn');
  expect(after.name).toBe('after');
  expect(after.threadId).not.toBe(before.threadId);
});

test('a job that crashes twice fails alone, with the cause', async () => {
  const queue = openQueue();
  const poisoned = queue.run({ crashes: times(9) }, 'turn');
  const next = queue.run({ name: 'next' }, 'turn');
  await expect(poisoned).rejects.toMatchObject({ retryable: true, message: expect.stringContaining('out of cheese') });
  expect((await next).name).toBe('next');
});

test('an error from the worker keeps its code', async () => {
  await expect(openQueue().run({ refuses: true }, 'turn')).rejects.toMatchObject({ code: 'MODEL_INVALID' });
});

test('closing finishes the running job and refuses the rest', async () => {
  const queue = openQueue();
  const jobs = Promise.allSettled([queue.run({ name: 'running' }, 'turn'), queue.run({}, 'turn')]);
  await queue.close();
  expect(await jobs).toMatchObject([{ value: { name: 'running' } }, { reason: { code: 'CLOSED' } }]);
  await expect(queue.run({}, 'turn')).rejects.toMatchObject({ code: 'CLOSED' });
});
