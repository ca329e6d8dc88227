import { app } from 'electron';
import { packagePath } from '../core/platform/locations.ts';

/** `appId` in electron-builder.yml, which the installer writes into the Start menu's shortcut. */
const APP_ID = 'app.rapport.Rapport';

/** Linux takes a window's icon from a desktop entry, and an AppImage or a checkout has none. */
export const WINDOW_ICON = process.platform === 'linux' ? { icon: packagePath('packaging/icons/256x256.png') } : {};

/** Windows drops the notifications of an app that it cannot match to a shortcut. A checkout goes by Electron's path. */
export function introduceToWindows(): void {
  if (process.platform === 'win32') app.setAppUserModelId(app.isPackaged ? APP_ID : process.execPath);
}
