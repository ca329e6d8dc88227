import { EventEmitter } from 'node:events';
import type * as Real from 'electron';
import { electronStandIn } from './electron-stand-in.ts';

/** The stand-in for the `electron` module, with downloads and the id by which Windows knows the app. */
export function desktopStandIn() {
  const standIn = electronStandIn();
  const state = Object.assign(standIn.state, { appUserModelId: '' });
  const sessionEvents = new EventEmitter();
  Object.assign(standIn.electron.session.defaultSession, { on: sessionEvents.on.bind(sessionEvents) });
  Object.assign(standIn.electron.app, {
    setAppUserModelId: (appUserModelId) => void Object.assign(state, { appUserModelId }),
  } satisfies Partial<Real.App>);

  /** The page starts to save a file, for which the user chooses `path`. */
  function download(name: string, path: string) {
    const record = { dialog: {}, isCancelled: false };
    const item = Object.assign(new EventEmitter(), {
      getFilename: () => name,
      getSavePath: () => path,
      setSaveDialogOptions: (dialog) => void Object.assign(record, { dialog }),
      cancel: () => void Object.assign(record, { isCancelled: true }),
    } satisfies Partial<Real.DownloadItem>);
    sessionEvents.emit('will-download', {}, item);
    return { item, record };
  }

  return { ...standIn, state, download };
}
