import type { Pair } from '../../app/basics.ts';
import { useNavigation } from '../../app/navigation.ts';
import { hideOverlay, useOverlay } from '../../app/overlay-store.ts';
import { afterFocusReturns } from '../../ui/focus.ts';
import { toastError } from '../../ui/toast.tsx';
import type { Command } from './commands.ts';

export const appliesNow = ({ screen, isPossible }: Command): boolean =>
  (!screen || screen === useNavigation.getState().screen) && (isPossible?.() ?? true);

/** An overlay, such as the palette, gives way to a command, and its own command closes it. */
export function runCommand(command: Command, pair: Pair): void {
  if (!appliesNow(command)) return;
  const run = () => Promise.resolve(command.run(pair)).catch(toastError);
  const overlayId = useOverlay.getState().id;
  if (overlayId) {
    hideOverlay();
    if (overlayId !== command.id) afterFocusReturns(run);
    return;
  }
  // Any other dialog may hold typed work. In a narrow window the panel is one itself, and its command must close it.
  // Locking cannot wait.
  if (['toggle-panel', 'lock'].includes(command.id) || !document.querySelector('[role=dialog]')) void run();
}
