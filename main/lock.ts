import { Notification, powerMonitor } from 'electron';
import type { CoreHolder } from '../core/hosts/core-holder.ts';
import { t } from './language.ts';
import { showWindow } from './window.ts';

/** Locks the data with the screen. Linux reports no screen lock, so there only sleep and idle time do. */
export function lockWithComputer({ protection }: CoreHolder): void {
  const lock = () => protection.canLock() && protection.lock().catch(console.error);
  powerMonitor.on('lock-screen', lock);
  powerMonitor.on('suspend', lock);
  // One that nothing refers to is collected, and its click is lost.
  let shown: Notification | undefined;
  protection.onHiddenReminder = () => {
    shown = new Notification({ title: 'Rapport', body: t('checkIn.locked') }).on('click', () => showWindow());
    shown.show();
  };
}
