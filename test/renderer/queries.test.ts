import { onlineManager, QueryObserver } from '@tanstack/react-query';
import { expect, onTestFinished, test, vi } from 'vitest';
import { useConnection } from '../../renderer/client/pushes.ts';
import { keyFor, queryClient, refreshOnPushes } from '../../renderer/client/queries.ts';

refreshOnPushes();
const push = (latest) => useConnection.setState({ latest });
const settle = () => new Promise((resolve) => setTimeout(resolve));

function watch(name, topics, queryFn) {
  const observer = new QueryObserver(queryClient, { queryKey: keyFor([name], topics), queryFn });
  onTestFinished(observer.subscribe(() => {}));
  return () => observer.getCurrentResult().data;
}

test('pushes that arrive during a request let its answer through, and bring one more request', async () => {
  const answers = [];
  const shown = watch('slow', ['goals'], () => new Promise((resolve) => answers.push(resolve)));
  for (const [index, answer] of ['first', 'second'].entries()) {
    push({ type: 'changed', topic: 'goals' });
    push({ type: 'changed', topic: 'goals' });
    await settle();
    answers[index](answer);
    await settle();
    expect(shown()).toBe(answer);
    expect(answers).toHaveLength(index + 2);
  }
});

test('with no network, a query still loads on its own topic and on a new connection, and on nothing else', async () => {
  onlineManager.setOnline(false);
  onTestFinished(() => onlineManager.setOnline(true));
  const load = vi.fn(async () => 'answer');
  watch('offline', ['memories'], load);
  for (const [event, loads] of [
    [{ type: 'changed', topic: 'goals' }, 1],
    [{ type: 'changed', topic: 'memories' }, 2],
    [{ type: 'ready' }, 3],
  ]) {
    push(event);
    await settle();
    expect(load).toHaveBeenCalledTimes(loads);
  }
});
