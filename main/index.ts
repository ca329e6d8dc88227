import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { app } from 'electron';
import { dataFolder } from '../core/platform/locations.ts';
import { registerAppScheme } from './app-scheme.ts';
import { runDesktop } from './desktop.ts';
import { reportFatal } from './dialogs.ts';
import { introduceToWindows } from './identity.ts';
import { holdBackDictionaries } from './spelling.ts';
import { confineContents } from './trust.ts';

const PROFILE_FOLDER = 'window';

/** Other arguments belong to Electron and Chromium. */
function chosenFolder(): string {
  const { data } = parseArgs({
    args: process.argv.slice(1),
    options: { data: { type: 'string' } },
    strict: false,
  }).values;
  return dataFolder(typeof data === 'string' ? data : undefined);
}

/** Electron allows one instance for each profile, so this allows one for each data folder. */
function keepProfileIn(folder: string): void {
  const profile = join(folder, PROFILE_FOLDER);
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 });
  } catch {
    // Opening the core fails in the same way, and says why once a dialog can be shown.
    return;
  }
  app.setPath('userData', profile);
  app.setPath('sessionData', profile);
}

const folder = chosenFolder();
keepProfileIn(folder);
if (app.requestSingleInstanceLock()) {
  // An AppImage passes this flag where the system allows no sandbox. Overruling it would leave the window blank.
  if (!process.argv.includes('--no-sandbox')) app.enableSandbox();
  introduceToWindows();
  registerAppScheme();
  app.on('session-created', holdBackDictionaries);
  app.on('web-contents-created', (_event, contents) => confineContents(contents));
  // `ready` waits for this module to finish, so awaiting it here would never end.
  app
    .whenReady()
    .then(() => runDesktop(folder))
    .catch(reportFatal);
} else {
  app.quit();
}
