import { app, Menu, nativeImage, Tray } from 'electron';
import { packagePath } from '../core/platform/locations.ts';
import { t } from './language.ts';
import { showWindow } from './window.ts';

/** Electron finds the `@2x` file beside it. */
const ICON = 'dist/renderer/tray.png';

/** The icon that is there exactly while check-ins are on, and keeps the app running with no window. */
export class TrayIcon {
  /** An icon that nothing refers to is collected, and vanishes. */
  #tray: Tray | undefined;

  get isShown(): boolean {
    return this.#tray !== undefined;
  }

  show(turnOff: () => void): void {
    this.#tray ??= new Tray(nativeImage.createFromPath(packagePath(ICON))).on('click', () => showWindow());
    this.#tray.setToolTip(t('tray.tip'));
    // Some Linux desktops send no click, so the menu can do everything.
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: t('tray.open'), click: () => showWindow() },
        {
          label: t('tray.turnOff'),
          click() {
            // The icon is about to go, and the app must not be left running out of sight.
            showWindow();
            turnOff();
          },
        },
        { type: 'separator' },
        { label: t('quit'), click: () => app.quit() },
      ]),
    );
  }

  hide(): void {
    this.#tray?.destroy();
    this.#tray = undefined;
  }
}
