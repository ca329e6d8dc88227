import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { HOUR_MS } from '../../core/language/time.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { launch, until } from './launch.ts';

test('with check-ins on, the app stays in the tray and a check-in arrives as a notification', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { call, state, electron, window, trays, notifications } = await launch();
  expect(trays.size).toBe(0);
  await call('PATCH', '/check-ins', { enabled: true, quietFrom: '00:00', quietUntil: '00:00' });
  await call('POST', '/goals', { personaKey: 'THE_REALIST', title: 'Remind me to take my medication in 30 minutes' });
  const [tray] = trays;
  expect(existsSync(packagePath('renderer/public', basename(tray.iconPath)))).toBe(true);

  const quit = vi.spyOn(electron.app, 'quit');
  window.close();
  electron.app.emit('window-all-closed');
  expect(quit).not.toHaveBeenCalled();

  await vi.advanceTimersByTimeAsync(HOUR_MS);
  await until(() => notifications.size > 0);
  const [notification, ...more] = notifications;
  expect([notification.options.body, more]).toEqual(['There is a check-in for you in Rapport.', []]);
  notification.emit('click');
  expect(state.windows).toHaveLength(1);
  expect(state.scripts.at(-1)).toContain('"check-in"');
  expect(await (await call('GET', '/preferences')).json()).toMatchObject({ personaKey: 'THE_REALIST' });

  tray.items.find(({ label }) => label === 'Turn Check-ins Off').click();
  expect(trays.size).toBe(0);
});
