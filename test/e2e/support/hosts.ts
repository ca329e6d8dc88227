import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { _electron, type BrowserContext, type Page } from '@playwright/test';
import { bundleOf } from '../../../scripts/test-bundles.ts';
import { electronBinary, PROJECT_FOLDER } from './browsers.ts';

export interface Host {
  page: Page;
  stop(): Promise<void>;
}

export type Environment = Record<string, string>;

/** No keychain prompt, and no slowing of a covered window. Playwright adds these only when it finds Electron itself. */
const UNATTENDED_FLAGS = [
  '--use-mock-keychain',
  '--password-store=basic',
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const environmentWith = (extra: Environment) =>
  ({
    ...process.env,
    METADATA_SERVER_DETECTION: 'none',
    RAPPORT_THREADS: '1',
    RAPPORT_KEYCHAIN: 'off',
    RAPPORT_PASSPHRASE: '',
    ...extra,
  }) as Environment;

/** The real `rapport serve` in a child process, and a page that has opened its launch link. */
export async function startServer(context: BrowserContext, environment: Environment): Promise<Host> {
  const child = spawn(process.execPath, [bundleOf('core/cli/main.ts'), 'serve', '--port', '0', '--json'], {
    cwd: PROJECT_FOLDER,
    env: environmentWith(environment),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  const { url, token } = JSON.parse(line ?? '{}');
  if (!url) throw new Error(`rapport serve did not start: ${line}`);
  const page = await context.newPage();
  await page.goto(`${url}/?token=${token}`);
  return {
    page,
    async stop() {
      await page.close();
      child.kill();
      await exited;
    },
  };
}

/** The built package in real Electron. */
export async function startElectron(environment: Environment): Promise<Host> {
  const electron = await _electron.launch({
    executablePath: electronBinary(),
    args: [PROJECT_FOLDER, ...UNATTENDED_FLAGS],
    env: environmentWith(environment),
    acceptDownloads: true,
    // Playwright would turn it off on Linux. Chromium has none for root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
  electron.process().stderr?.pipe(process.stderr, { end: false });
  const page = await electron.firstWindow();
  // The window exists before it has a page from which to call the API.
  await page.waitForURL((url) => url.protocol === 'app:');
  await page.setViewportSize({ width: 1440, height: 900 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  return { page, stop: () => electron.close() };
}
