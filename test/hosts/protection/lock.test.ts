import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS } from '../../../core/language/time.ts';
import { operationsOf } from '../../../renderer/features/access/reference/operations.ts';
import { runCli } from '../../support/cli.ts';
import { heldFolder, PAIR, PASSPHRASE } from '../../support/held-folder.ts';

async function lockable() {
  const held = await heldFolder();
  await held.say('I keep a quokka in the attic');
  await held.encrypt();
  return held;
}

test('locked, every route but one gives DATA_LOCKED, and so does MCP with the passphrase', async () => {
  const { call, holder, folder, said } = await lockable();
  const operations = operationsOf(await call('GET', '/openapi.json')).filter(({ path }) => path !== '/api/unlock');
  await call('POST', '/lock');
  expect([operations.length > 100, holder.key]).toEqual([true, undefined]);
  for (const { method, path } of operations)
    expect.soft((await call(method, path.slice(4).replace(/\{\w+\}/g, '1'))).error.code, path).toBe('DATA_LOCKED');
  const mcp = () => runCli(['mcp', '--data', folder], '', { env: { RAPPORT_PASSPHRASE: PASSPHRASE } });
  expect((await mcp()).stderr).toContain('Rapport is locked');

  expect((await call('POST', '/unlock', { passphrase: 'a guess' })).error.code).toBe('DATA_LOCKED');
  await call('POST', '/unlock', { passphrase: PASSPHRASE });
  expect([said().length, (await mcp()).status]).toEqual([1, 0]);
});

test('it starts locked', async () => {
  const { holder, folder } = await lockable();
  await holder.close();
  const again = await heldFolder({}, { dataFolder: folder });
  expect(again.holder.isLocked).toBe(true);
});

test('it locks when idle, use holds that off, and a reminder behind the lock says only that it waits', async () => {
  const { call, holder } = await lockable();
  holder.state.initiative.goals.add(holder.state.profiles.look(PAIR), 'Remind me in 2 hours to feed the quokka');
  holder.protection.onHiddenReminder = vi.fn();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const isLockedAfter = async (minutes) => {
    vi.advanceTimersByTime(minutes * MINUTE_MS);
    await holder.settled();
    return holder.isLocked;
  };
  await call('POST', '/lock/postpone');
  expect(await isLockedAfter(10)).toBe(false);
  await call('POST', '/lock/postpone');
  expect([await isLockedAfter(10), await isLockedAfter(6), await isLockedAfter(60)]).toEqual([false, true, true]);
  expect(holder.protection.onHiddenReminder).not.toHaveBeenCalled();
  await isLockedAfter(61);
  expect(holder.protection.onHiddenReminder.mock.calls).toEqual([[]]);
});

test('data without a passphrase cannot be locked', async () => {
  const { call } = await heldFolder();
  expect((await call('POST', '/lock')).error.message).toContain('passphrase');
});
