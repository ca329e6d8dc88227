import { app, BrowserWindow, nativeTheme } from 'electron';
import { APP_URL } from './app-scheme.ts';
import { showContextMenu } from './context-menu.ts';
import { askToReload, confirmDiscard } from './dialogs.ts';
import { WINDOW_ICON } from './identity.ts';
import { LEAST_SIZE, readWindowState, saveWindowState } from './window-state.ts';

/** `--color-canvas` in the renderer's tokens. It shows until the first paint, and at the edge of a resize. */
const canvasColour = () => (nativeTheme.shouldUseDarkColors ? '#14110f' : '#f6f0e8');
/** A second crash this soon would follow the next reload too. */
const CRASH_LOOP_MS = 10_000;
/** On Wayland a hidden window may never paint, so it is shown after this long anyway. */
const FIRST_PAINT_MS = 1_500;

function load(window: BrowserWindow): void {
  // It rejects when a reload or a close overtakes it, and a crash has its own event.
  if (!window.isDestroyed()) window.loadURL(APP_URL).catch(console.error);
}

function reloadAfterCrashes(window: BrowserWindow): void {
  let lastCrashAt = Number.NEGATIVE_INFINITY;
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const isLooping = performance.now() - lastCrashAt < CRASH_LOOP_MS;
    lastCrashAt = performance.now();
    if (isLooping && !(await askToReload(reason))) return app.quit();
    // Navigating from inside this event can crash the main process.
    setImmediate(() => load(window));
  });
}

function showOncePainted(window: BrowserWindow, isMaximized: boolean): void {
  const show = () => {
    clearTimeout(fallback);
    window.off('ready-to-show', show);
    if (isMaximized) window.maximize();
    window.show();
  };
  const fallback = setTimeout(show, FIRST_PAINT_MS);
  window.on('ready-to-show', show).on('closed', () => clearTimeout(fallback));
}

function createWindow(): BrowserWindow {
  const { bounds, isMaximized } = readWindowState();
  const window = new BrowserWindow({
    ...bounds,
    minWidth: LEAST_SIZE.width,
    minHeight: LEAST_SIZE.height,
    title: 'Rapport',
    ...WINDOW_ICON,
    show: false,
    backgroundColor: canvasColour(),
    webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false, webviewTag: false },
  });
  const repaint = () => window.setBackgroundColor(canvasColour());
  nativeTheme.on('updated', repaint);
  showOncePainted(window, isMaximized);
  window.on('close', () => saveWindowState(window));
  window.on('closed', () => nativeTheme.off('updated', repaint));
  window.webContents.on('context-menu', (_event, target) => showContextMenu(window, target));
  // Unlike a browser, Electron asks nothing when a page holds on to unsaved work: it just refuses to close.
  window.webContents.on('will-prevent-unload', (event) => confirmDiscard() && event.preventDefault());
  reloadAfterCrashes(window);
  load(window);
  return window;
}

/** Brings the one window to the front, opening it if there is none. */
export function showWindow(): BrowserWindow {
  const [window] = BrowserWindow.getAllWindows();
  if (!window) return createWindow();
  if (window.isMinimized()) window.restore();
  // `focus` alone does nothing while the app is hidden on macOS.
  window.show();
  window.focus();
  return window;
}
