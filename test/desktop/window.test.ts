import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DISPLAY_AREA, isPrevented } from '../support/electron-stand-in.ts';
import { temporaryFolder } from '../support/test-core.ts';
import { launch, until } from './launch.ts';

const menuItem = (items, label) => items.flatMap((item) => item.submenu ?? item).find((item) => item.label === label);

test('a sandboxed window loads the page under its policy', async () => {
  const page = temporaryFolder();
  writeFileSync(join(page, 'index.html'), 'the page');
  vi.stubEnv('RAPPORT_RENDERER', page);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { window, state, fetch } = await launch();
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  expect(state.schemes).toMatchObject([{ scheme: 'app', privileges }]);
  expect(window.options).toMatchObject({ show: false, minWidth: 900, minHeight: 600 });
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const response = await fetch('');
  expect(await response.text()).toBe('the page');
  expect(response.headers.get('content-security-policy')).toContain("script-src 'self'");
  expect((await fetch('app://elsewhere/api/status')).status).toBe(404);
});

test.each([
  ['once it has painted', (window) => window.emit('ready-to-show')],
  ['even if it never paints', () => vi.runOnlyPendingTimers()],
])('a window is shown %s, and only once', async (_when, cause) => {
  const { window: first, electron, state } = await launch();
  first.close();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  electron.app.emit('activate');
  const [window] = state.windows;
  const show = vi.spyOn(window, 'show');
  expect(window.look.isShown).toBe(false);
  cause(window);
  expect(window.look.isShown).toBe(true);
  window.emit('ready-to-show');
  vi.runOnlyPendingTimers();
  expect(show).toHaveBeenCalledOnce();
});

test('the page goes nowhere, and only web links reach the browser', async () => {
  const { window, state } = await launch();
  const others = [
    'file:///etc/passwd',
    'javascript:alert(1)',
    'smb://host/x',
    'app://rapport/api/status',
    'app://x/',
    '',
  ];
  for (const url of [...others, 'https://example.com/a']) {
    expect(isPrevented(window.webContents, 'will-navigate', { url }), url).toBe(true);
    expect(state.onWindowOpen({ url })).toEqual({ action: 'deny' });
  }
  expect(state.opened).toEqual(['https://example.com/a', 'https://example.com/a']);
  expect(isPrevented(window.webContents, 'will-navigate', { url: state.loads[0] })).toBe(false);
  expect(isPrevented(window.webContents, 'will-attach-webview')).toBe(true);
});

test.each([
  ['clipboard-sanitized-write', 'app://rapport/', true],
  ['clipboard-sanitized-write', 'https://example.com/', false],
  ['clipboard-read', 'app://rapport/', false],
  ['media', 'app://rapport/', false],
])('the permission %s for %s is %s', async (permission, requestingUrl, isGranted) => {
  const { state } = await launch();
  const answer = vi.fn();
  state.onRequest(null, permission, answer, { requestingUrl });
  expect(answer).toHaveBeenCalledExactlyOnceWith(isGranted);
  expect(state.onCheck(null, permission, requestingUrl)).toBe(isGranted);
});

test('the theme is followed at once, and the next window opens in it', async () => {
  const { call, window, electron, quit, folder } = await launch();
  await call('PATCH', '/preferences', { theme: 'dark' });
  expect(electron.nativeTheme.themeSource).toBe('dark');
  expect(window.look.background).not.toBe(window.options.backgroundColor);
  await quit();
  expect((await launch({ folder })).window.options.backgroundColor).toBe(window.look.background);
});

test.each([
  ['where it was', { x: 40, y: 60, width: 1000, height: 700 }, { x: 40, y: 60, width: 1000, height: 700 }],
  ['on a display that is there', { x: 4000, y: -900, width: 3840, height: 2160 }, DISPLAY_AREA],
  ['no smaller than it can be', { x: 1900, y: 60, width: 5, height: 5 }, { x: 1020, y: 60, width: 900, height: 600 }],
])('the window reopens %s', async (_name, bounds, expected) => {
  const { window, quit, folder } = await launch();
  Object.assign(window.look, { bounds, isMaximized: true });
  await quit();
  const reopened = (await launch({ folder })).window;
  reopened.emit('ready-to-show');
  expect(reopened.options).toMatchObject(expected);
  expect(reopened.look.isMaximized).toBe(true);
});

test.each(['\0\0\0\0', '{"bounds":{"x":1e99}}'])('the window state %j is harmless', async (damage) => {
  const { quit, folder, state } = await launch();
  await quit();
  writeFileSync(join(state.paths.userData, 'window-state.json'), damage);
  expect((await launch({ folder })).window.options).toMatchObject({ x: 320, y: 145, width: 1280, height: 820 });
});

test('menu commands reach the page as events', async () => {
  const { state } = await launch();
  const items = state.menus[0].flatMap((menu) => menu.submenu ?? []);
  for (const key of 'N,F.K/') items.find(({ accelerator }) => accelerator === `CmdOrCtrl+${key}`).click();
  const window = new EventTarget();
  const heard = [];
  window.addEventListener('rapport:command', ({ detail }) => heard.push(detail));
  for (const script of state.scripts) runInNewContext(script, { window, CustomEvent });
  expect(heard).toEqual(['new-conversation', 'settings', 'search', 'toggle-panel', 'palette', 'shortcuts']);
});

test('the context menu corrects a word', async () => {
  const { state, window } = await launch();
  const target = {
    misspelledWord: 'teh',
    dictionarySuggestions: ['the'],
    isEditable: true,
    editFlags: {},
    linkURL: '',
  };
  window.webContents.emit('context-menu', {}, target);
  menuItem(state.menus.at(-1), 'the').click();
  expect(state.corrections).toEqual(['the']);
});

test.runIf(process.platform !== 'darwin')('a dictionary comes from the web only when asked for', async () => {
  const { state } = await launch();
  expect(state.dictionaryUrl).toMatch(/^app:/);
  menuItem(state.menus[0], 'Download Spelling Dictionary from Google').click();
  expect(state.dictionaryUrl).toMatch(/^https:/);
});

test('a crashed page reloads, and one that keeps crashing asks', async () => {
  const { state, window, exited } = await launch();
  vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => void vi.restoreAllMocks());
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await until(() => state.loads.length === 2);
  expect(state.dialogs).toEqual([]);
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' });
  await exited;
  expect([state.dialogs.length, state.loads.length]).toEqual([1, 2]);
});

test.each([
  ['Keep Editing', 0],
  ['Discard Changes', 1],
])('with unsaved edits, closing asks first: %s', async (choice, timesLetGo) => {
  const { state, window } = await launch();
  state.chooseAtOnce = choice;
  const preventDefault = vi.fn();
  window.webContents.emit('will-prevent-unload', { preventDefault });
  expect(state.dialogs).toHaveLength(1);
  expect(preventDefault).toHaveBeenCalledTimes(timesLetGo);
});
