import type { Session } from 'electron';
import { reportUnsaved } from './dialogs.ts';
import { t } from './language.ts';

/** An export is saved as a download, for which Electron has no interface beyond a dialog titled with its address. */
export function superviseDownloads(session: Session): void {
  session.on('will-download', (_event, item) => {
    const name = item.getFilename();
    item.setSaveDialogOptions({ title: t('dialog.save', { name }) });
    const onChange = (_change: unknown, state: string) => {
      if (state !== 'interrupted') return;
      reportUnsaved(item.getSavePath() || name);
      // One that could be resumed is never `done`, and would keep its partial file.
      item.off('updated', onChange).off('done', onChange).cancel();
    };
    item.on('updated', onChange).on('done', onChange);
  });
}
