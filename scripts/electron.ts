import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../core/platform/locations.ts';
import { runTool } from './tools.ts';

const RELEASES = 'https://github.com/electron/electron/releases';
const PROBE_MS = 4_000;
/** Without a network, there is only time to unpack a download that is already cached. */
const INSTALL_MS = { online: 900_000, offline: 15_000 };

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Asking the `electron` module instead would start a download with no time limit. */
export function installedElectron(): string | undefined {
  const record = packagePath('node_modules', 'electron', 'path.txt');
  const path = existsSync(record) && packagePath('node_modules', 'electron', 'dist', readFileSync(record, 'utf8'));
  return path && existsSync(path) ? path : undefined;
}

/** The path of Electron's binary, which npm's package does not hold, or nothing if it cannot be downloaded. */
export async function obtainElectron(): Promise<string | undefined> {
  if (installedElectron()) return installedElectron();
  console.error('Downloading Electron.');
  const probe = fetch(process.env.ELECTRON_MIRROR || RELEASES, {
    method: 'HEAD',
    signal: AbortSignal.timeout(PROBE_MS),
  });
  const isOnline = await probe.then(
    ({ status }) => status < 500,
    () => false,
  );
  await runTool('install-electron', [], { stdio: 'ignore', timeout: INSTALL_MS[isOnline ? 'online' : 'offline'] });
  return installedElectron();
}
