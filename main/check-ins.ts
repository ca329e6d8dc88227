import { app, BrowserWindow, Notification } from 'electron';
import type { Core } from '../core/open-core.ts';
import type { CheckIn } from '../core/platform/events.ts';
import { t } from './language.ts';
import { tellPage } from './menu.ts';
import type { TrayIcon } from './tray.ts';

/** A notification can show on a lock screen, so it does not name a sensitive subject. */
function notificationFor({ name, text, reason, isSensitive }: CheckIn): Notification {
  const body = isSensitive ? t('checkIn.private') : `${text}\n${reason}`;
  return new Notification({ title: t('checkIn.title', { name }), body });
}

/** Keeps the tray icon in step with the setting, and turns check-ins into notifications. */
export function announceCheckIns({ events, initiative: { checkIns }, profiles }: Core, tray: TrayIcon): void {
  // One that nothing refers to is collected, and its click is lost.
  let shown: Notification | undefined;
  const followSetting = () => {
    const { userId } = profiles.preferences();
    if (checkIns.status(userId).settings.enabled) tray.show(() => checkIns.configure(userId, { enabled: false }));
    else tray.hide();
  };
  const announce = (checkIn: CheckIn) => {
    // The page announces it to someone who is looking.
    if (BrowserWindow.getFocusedWindow() || !Notification.isSupported()) return;
    shown?.close();
    shown = notificationFor(checkIn).on('click', () => {
      // A window that has yet to open starts in this companion's latest conversation, where the check-in is.
      profiles.updatePreferences({ personaKey: checkIn.personaKey });
      tellPage('check-in');
    });
    // macOS refuses the notifications of an app whose signature it does not accept.
    shown.on('failed', () => app.dock?.bounce()).show();
  };
  followSetting();
  events.subscribe((event) => {
    if (event.type === 'check-in') announce(event);
    else if (event.type === 'replaced') shown?.close();
    else if (event.type === 'changed' && ['settings', 'users'].includes(event.topic)) followSetting();
  });
}
