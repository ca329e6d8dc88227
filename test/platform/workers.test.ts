import { expect, onTestFinished, test } from 'vitest';
import { JobThread } from '../../core/platform/workers.ts';

function openQueue(options = { resident: true }) {
  const queue = new JobThread(new URL('../support/echo-worker.ts', import.meta.url), options);
  onTestFinished(() => queue.close());
  return queue;
}

const times = (count) => new Int32Array(new SharedArrayBuffer(4)).fill(count);

test('turn work overtakes background work that is waiting', async () => {
  const queue = openQueue();
  const order = [];
  const run = (name, urgency) => queue.run({ name }, { urgency }).then(() => order.push(name));
  await Promise.all([run('running', 'background'), run('waiting', 'background'), run('turn', 'turn')]);
  expect(order).toEqual(['running', 'turn', 'waiting']);
});

test('a job whose worker crashes is done by a new one', async () => {
  const queue = openQueue();
  const before = await queue.run({ name: 'before' });
  const after = await queue.run({ name: 'after', crashes: times(1) });
  expect(after.name).toBe('after');
  expect(after.threadId).not.toBe(before.threadId);
});

test('a job that crashes twice fails alone, with the cause', async () => {
  const queue = openQueue();
  const poisoned = queue.run({ crashes: times(9) });
  const next = queue.run({ name: 'next' });
  await expect(poisoned).rejects.toMatchObject({ retryable: true, message: expect.stringContaining('out of cheese') });
  expect((await next).name).toBe('next');
});

test('an error from the worker keeps its code', async () => {
  await expect(openQueue().run({ refuses: true })).rejects.toMatchObject({ code: 'MODEL_INVALID' });
});

test('closing finishes the running job and refuses the rest', async () => {
  const queue = openQueue();
  const jobs = Promise.allSettled([queue.run({ name: 'running' }), queue.run({})]);
  await queue.close();
  expect(await jobs).toMatchObject([{ value: { name: 'running' } }, { reason: { code: 'CLOSED' } }]);
  await expect(queue.run({})).rejects.toMatchObject({ code: 'CLOSED' });
});

test.each([
  ['asks a job to stop', {}, { waits: true }],
  ['ends an interruptible thread that does not listen', { interruptible: true }, { spins: true }],
])('cancelling %s, and the next job is done', async (_, options, job) => {
  const queue = openQueue(options);
  const controller = new AbortController();
  const running = queue.run(job, { signal: controller.signal, onProgress: () => controller.abort() });
  await expect(running).rejects.toMatchObject({ code: 'CANCELLED' });
  expect((await queue.run({ name: 'next' })).name).toBe('next');
});

test('only a resident thread repeats a job that it died on', async () => {
  await expect(openQueue({}).run({ crashes: times(1) })).rejects.toThrow('out of cheese');
});
