import { app, nativeTheme, session } from 'electron';
import { CoreHolder } from '../core/hosts/core-holder.ts';
import { beginBackgroundWork } from '../core/hosts/http/hosting/background-work.ts';
import { DesktopAccess } from '../core/hosts/http/hosting/desktop-access.ts';
import { createSite } from '../core/hosts/http/hosting/site.ts';
import type { Core } from '../core/open-core.ts';
import { serveAppScheme } from './app-scheme.ts';
import { announceCheckIns } from './check-ins.ts';
import { keychainCipher } from './cipher.ts';
import { explainOpeningFailure, reportFatal } from './dialogs.ts';
import { superviseDownloads } from './downloads.ts';
import { chooseLanguage } from './language.ts';
import { lockWithComputer } from './lock.ts';
import { installMenu } from './menu.ts';
import { TrayIcon } from './tray.ts';
import { limitPermissions } from './trust.ts';
import { showWindow } from './window.ts';

/** An app that never finished closing would have no window, and would turn every new launch away. */
const CLOSING_MS = 30_000;

async function openUnlessUserQuits(folder: string): Promise<CoreHolder | undefined> {
  try {
    return new CoreHolder({ program: 'the Rapport app', dataFolder: folder, cipher: keychainCipher });
  } catch (error) {
    return (await explainOpeningFailure(error)) ? openUnlessUserQuits(folder) : undefined;
  }
}

/** Title bars, menus and the window's background then match the page. */
function followTheme({ profiles, events }: Core): void {
  const apply = () => {
    nativeTheme.themeSource = profiles.preferences().theme;
  };
  apply();
  events.subscribe((event) => event.type === 'changed' && event.topic === 'settings' && apply());
}

/** The menu is drawn again. The tray follows every setting by itself, and dialogs are worded as they open. */
function followLanguage({ profiles, events }: Core, folder: string): void {
  const apply = () => chooseLanguage(profiles.preferences().language) && installMenu(folder);
  apply();
  events.subscribe((event) => event.type === 'changed' && event.topic === 'settings' && apply());
}

function manageLifetime(holder: CoreHolder, access: DesktopAccess, tray: TrayIcon): void {
  let isQuitting = false;
  const reopen = () => isQuitting || showWindow();
  app.on('second-instance', reopen);
  app.on('activate', reopen);
  app.on('window-all-closed', () => process.platform === 'darwin' || tray.isShown || app.quit());
  // A reply that is being written keeps what it has said.
  app.on('will-quit', (event) => {
    event.preventDefault();
    isQuitting = true;
    const deadline = setTimeout(() => app.exit(1), CLOSING_MS);
    Promise.all([access.close(), holder.close()])
      .finally(() => clearTimeout(deadline))
      .then(() => app.exit(0), reportFatal);
  });
}

/** Everything that has to wait for `ready`. */
export async function runDesktop(folder: string): Promise<void> {
  // The preference is in the data, which may not open.
  chooseLanguage('system');
  const holder = await openUnlessUserQuits(folder);
  if (!holder) return app.quit();
  const tray = new TrayIcon();
  const access = new DesktopAccess(holder);
  manageLifetime(holder, access, tray);
  lockWithComputer(holder);
  holder.eachCore(followTheme);
  limitPermissions(session.defaultSession);
  superviseDownloads(session.defaultSession);
  serveAppScheme(createSite(access.api));
  installMenu(folder);
  holder.eachCore((core) => followLanguage(core, folder));
  showWindow();
  holder.eachCore((core) => announceCheckIns(core, tray));
  holder.eachCore(beginBackgroundWork);
}
