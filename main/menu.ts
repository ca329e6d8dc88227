import { app, Menu, type MenuItemConstructorOptions, session, shell } from 'electron';
import { downloadDictionaries } from './spelling.ts';
import { showWindow } from './window.ts';

type Item = MenuItemConstructorOptions;
type PageCommand = 'new-conversation' | 'settings' | 'search' | 'palette' | 'shortcuts' | 'toggle-panel' | 'check-in';

const SEPARATOR: Item = { type: 'separator' };

const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));

/** The page has no preload script, so it hears of a command through an event on its window. */
export function tellPage(detail: PageCommand): void {
  const script = `window.dispatchEvent(new CustomEvent('rapport:command', { detail: ${JSON.stringify(detail)} }))`;
  showWindow().webContents.executeJavaScript(script).catch(console.error);
}

function command(label: string, accelerator: string, detail: PageCommand): Item {
  return { label, accelerator, click: () => tellPage(detail) };
}

function template(dataFolder: string): Item[] {
  const settings = command('Settings…', 'CmdOrCtrl+,', 'settings');
  const shortcuts = command('Keyboard Shortcuts', 'CmdOrCtrl+/', 'shortcuts');
  const file: Item[] = [
    command('New Conversation', 'CmdOrCtrl+N', 'new-conversation'),
    command('Search…', 'CmdOrCtrl+F', 'search'),
    SEPARATOR,
    { label: 'Show Data Folder', click: () => shell.openPath(dataFolder) },
    SEPARATOR,
  ];
  const view: Item = {
    label: '&View',
    submenu: [
      command('Command Palette…', 'CmdOrCtrl+K', 'palette'),
      command('Show or Hide Panel', 'CmdOrCtrl+.', 'toggle-panel'),
      SEPARATOR,
      ...roles('resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'),
      // The role's own key is +, which on most keyboards needs Shift.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      SEPARATOR,
      ...(app.isPackaged ? roles('reload') : roles('reload', 'toggleDevTools')),
    ],
  };
  if (process.platform === 'darwin') {
    const hiding = roles('hide', 'hideOthers', 'unhide');
    const own = [...roles('about'), SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, ...roles('quit')];
    const fileMenu = { label: 'File', submenu: [...file, ...roles('close')] };
    const help: Item = { role: 'help', submenu: [shortcuts] };
    return [{ label: app.name, submenu: own }, fileMenu, { role: 'editMenu' }, view, { role: 'windowMenu' }, help];
  }
  const edit: Item[] = [
    ...roles('undo', 'redo'),
    SEPARATOR,
    ...roles('cut', 'copy', 'paste', 'selectAll'),
    SEPARATOR,
    { label: 'Download Spelling Dictionary from Google', click: () => downloadDictionaries(session.defaultSession) },
  ];
  return [
    { label: '&File', submenu: [...file, settings, SEPARATOR, ...roles('quit')] },
    { label: '&Edit', submenu: edit },
    view,
    { label: '&Help', submenu: [shortcuts, SEPARATOR, ...roles('about')] },
  ];
}

export function installMenu(dataFolder: string): void {
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  Menu.setApplicationMenu(Menu.buildFromTemplate(template(dataFolder)));
}
