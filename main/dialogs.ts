import { app, dialog } from 'electron';
import { type ErrorCode, toRapportError } from '../core/platform/errors.ts';

const TRY_AGAIN = 'Try Again';

const OPENING_FAILURES: Partial<Record<ErrorCode, { message: string; action?: string }>> = {
  DATA_IN_USE: { message: 'Your data is open in another program', action: TRY_AGAIN },
  DATA_TOO_NEW: { message: 'Your data is from a newer version of Rapport' },
};

/** Whether the user chose `action` and not Quit. */
async function offer(message: string, detail: string, action?: string): Promise<boolean> {
  const buttons = action ? [action, 'Quit'] : ['Quit'];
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
  const { message, action } = OPENING_FAILURES[error.code] ?? { message: 'Rapport could not open your data' };
  return offer(message, error.message, action);
}

export function askToReload(reason: string): Promise<boolean> {
  return offer('The window keeps crashing', `Your conversations are safe. The reason given is: ${reason}.`, TRY_AGAIN);
}

/** Electron needs the answer before its event returns, so this one blocks. */
export function confirmDiscard(): boolean {
  const buttons = ['Keep Editing', 'Discard Changes'];
  const message = 'You have changes that are not saved';
  return dialog.showMessageBoxSync({ type: 'question', title: 'Rapport', message, buttons, cancelId: 0 }) === 1;
}

export function reportUnsaved(path: string): void {
  const detail = `${path} could not be written. Free some space or choose another folder, and export it again.`;
  void dialog.showMessageBox({ type: 'error', title: 'Rapport', message: 'The file was not saved', detail });
}

export function reportFatal(thrown: unknown): void {
  dialog.showErrorBox('Rapport has to close', toRapportError(thrown).message);
  app.exit(1);
}
