import { app, Menu, type MenuItemConstructorOptions, session, shell } from 'electron';
import { isEnglish, t } from './language.ts';
import { type Role, roleItem } from './roles.ts';
import { downloadDictionaries } from './spelling.ts';
import { showWindow } from './window.ts';

type Item = MenuItemConstructorOptions;
type PageCommand = 'new-conversation' | 'settings' | 'search' | 'palette' | 'shortcuts' | 'toggle-panel' | 'check-in';

const SEPARATOR: Item = { type: 'separator' };

const roles = (...names: Role[]): Item[] => names.map(roleItem);

const editing = (): Item[] => [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')];

/** What Electron puts in these menus of macOS is English. */
const wholeMenu = (role: Role, submenu: Item[]): Item => (isEnglish() ? { role } : { ...roleItem(role), submenu });

/** The page has no preload script, so it hears of a command through an event on its window. */
export function tellPage(detail: PageCommand): void {
  const script = `window.dispatchEvent(new CustomEvent('rapport:command', { detail: ${JSON.stringify(detail)} }))`;
  showWindow().webContents.executeJavaScript(script).catch(console.error);
}

function command(label: string, accelerator: string, detail: PageCommand): Item {
  return { label, accelerator, click: () => tellPage(detail) };
}

function template(dataFolder: string): Item[] {
  const settings = command(t('menu.settings'), 'CmdOrCtrl+,', 'settings');
  const shortcuts = command(t('menu.shortcuts'), 'CmdOrCtrl+/', 'shortcuts');
  const file: Item[] = [
    command(t('menu.newConversation'), 'CmdOrCtrl+N', 'new-conversation'),
    command(t('menu.search'), 'CmdOrCtrl+F', 'search'),
    SEPARATOR,
    { label: t('menu.dataFolder'), click: () => shell.openPath(dataFolder) },
    SEPARATOR,
  ];
  const view: Item = {
    label: t(process.platform === 'darwin' ? 'menu.macView' : 'menu.view'),
    submenu: [
      command(t('menu.palette'), 'CmdOrCtrl+K', 'palette'),
      command(t('menu.panel'), 'CmdOrCtrl+.', 'toggle-panel'),
      SEPARATOR,
      ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      // The role's own key is +, which on most keyboards needs Shift.
      { ...roleItem('zoomIn'), accelerator: 'CmdOrCtrl+=', visible: false },
      SEPARATOR,
      ...(app.isPackaged ? roles('reload') : roles('reload', 'toggleDevTools')),
    ],
  };
  if (process.platform === 'darwin') {
    const hiding = roles('hide', 'hideOthers', 'unhide');
    const own = [...roles('about'), SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, ...roles('quit')];
    const fileMenu = { label: t('menu.macFile'), submenu: [...file, ...roles('close')] };
    const help: Item = { ...roleItem('help'), submenu: [shortcuts] };
    const windowMenu = wholeMenu('windowMenu', [...roles('minimize', 'zoom'), SEPARATOR, ...roles('front')]);
    return [{ label: app.name, submenu: own }, fileMenu, wholeMenu('editMenu', editing()), view, windowMenu, help];
  }
  const edit: Item[] = [
    ...editing(),
    SEPARATOR,
    { label: t('menu.dictionary'), click: () => downloadDictionaries(session.defaultSession) },
  ];
  return [
    { label: t('menu.file'), submenu: [...file, settings, SEPARATOR, ...roles('quit')] },
    { label: t('menu.edit'), submenu: edit },
    view,
    { label: t('menu.help'), submenu: [shortcuts, SEPARATOR, ...roles('about')] },
  ];
}

export function installMenu(dataFolder: string): void {
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(dataFolder)));
}
