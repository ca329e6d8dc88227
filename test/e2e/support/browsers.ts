import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { hasDisplay, installedElectron } from '../../../scripts/electron.ts';

export const PROJECT_FOLDER = join(import.meta.dirname, '../../..');

const UNWANTED_FEATURES = [
  // A full Chromium draws its address bar as web pages, which costs each test more than a second.
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI',
  'SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own, so these repeat what that turns off.
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable',
  'LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,ThirdPartyStoragePartitioning',
  'AvoidCorsURLLoaderRestartOnRedirect,TcpPortRandomizationWin,OptimizationHints,NetworkTimeServiceQuerying',
  'AimEnabled,PreconnectToSearch',
];

const QUIET_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The browser that RAPPORT_BROWSER names, or a Chromium on PATH, or else Playwright's own. */
export function chromiumLaunchOptions() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = folders.flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
  return {
    executablePath: process.env.RAPPORT_BROWSER || candidates.find((path) => existsSync(path)),
    args: QUIET_FLAGS,
  };
}

/** Electron's binary, if it is installed and has a display. With RAPPORT_REQUIRE_ELECTRON set, anything less fails. */
export function electronBinary() {
  const path = hasDisplay() ? installedElectron() : undefined;
  if (path || !process.env.RAPPORT_REQUIRE_ELECTRON) return path;
  const lack = hasDisplay() ? 'is not installed. Run npx install-electron' : 'has no display. Use xvfb-run';
  throw new Error(`RAPPORT_REQUIRE_ELECTRON is set, and Electron ${lack}.`);
}
