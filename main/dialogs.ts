import { app, dialog } from 'electron';
import { toRapportError } from '../core/platform/errors.ts';
import { t } from './language.ts';

/** Whether the user chose `action` and not Quit. */
async function offer(message: string, detail: string, action?: string): Promise<boolean> {
  const buttons = action ? [action, t('quit')] : [t('quit')];
  const cancelId = buttons.length - 1;
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Rapport',
    message,
    detail,
    buttons,
    cancelId,
  });
  return response !== cancelId;
}

/** Says why the data folder did not open, and resolves to whether the user wants to try again. */
export function explainOpeningFailure(thrown: unknown): Promise<boolean> {
  const error = toRapportError(thrown);
  if (error.code === 'DATA_IN_USE') return offer(t('dialog.inUse'), error.message, t('dialog.tryAgain'));
  return offer(t(error.code === 'DATA_TOO_NEW' ? 'dialog.tooNew' : 'dialog.unopened'), error.message);
}

export function askToReload(reason: string): Promise<boolean> {
  return offer(t('dialog.crashing'), t('dialog.crashingAbout', { reason }), t('dialog.tryAgain'));
}

/** Electron needs the answer before its event returns, so this one blocks. */
export function confirmDiscard(): boolean {
  const buttons = [t('dialog.keepEditing'), t('dialog.discard')];
  const message = t('dialog.unsaved');
  return dialog.showMessageBoxSync({ type: 'question', title: 'Rapport', message, buttons, cancelId: 0 }) === 1;
}

export function reportUnsaved(path: string): void {
  const detail = t('dialog.notWrittenAbout', { path });
  void dialog.showMessageBox({ type: 'error', title: 'Rapport', message: t('dialog.notWritten'), detail });
}

export function reportFatal(thrown: unknown): void {
  dialog.showErrorBox(t('dialog.fatal'), toRapportError(thrown).message);
  app.exit(1);
}
