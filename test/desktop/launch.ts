import { beforeAll, onTestFinished, vi } from 'vitest';
import { packagePath } from '../../core/platform/locations.ts';
import { buildIfStale, CORE } from '../../scripts/build.ts';
import { desktopStandIn } from '../support/desktop-stand-in.ts';
import { temporaryFolder } from '../support/test-core.ts';

beforeAll(() => buildIfStale(CORE));

export const until = (condition) => vi.waitUntil(condition, { timeout: 60_000 });

/** Runs the built main process against a new stand-in, until it has a window or has exited. */
export async function launch({ folder = temporaryFolder(), flags = [], isPackaged = false, ...settings } = {}) {
  const standIn = desktopStandIn();
  const { state, electron, exited } = standIn;
  Object.assign(state, settings);
  Object.assign(electron.app, { isPackaged, enableSandbox: vi.fn(electron.app.enableSandbox) });
  vi.resetModules();
  vi.doMock('electron', () => electron);
  const { argv } = process;
  process.argv = ['electron', '.', '--inspect=0', ...flags, '--data', folder];
  await import(packagePath('dist/main/index.js')).finally(() => Object.assign(process, { argv }));
  const quit = () => {
    electron.app.quit();
    return exited;
  };
  onTestFinished(async () => void (await quit()));
  let hasExited = false;
  void exited.then(() => {
    hasExited = true;
  });
  standIn.becomeReady();
  await until(() => hasExited || state.windows.length > 0);
  const call = async (method, path, body?, headers = {}) =>
    standIn.fetch(`/api${path}`, {
      method,
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  return { ...standIn, folder, window: state.windows[0], quit, call };
}
