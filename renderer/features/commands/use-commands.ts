import { useEffect } from 'react';
import { usePair } from '../../app/basics.ts';
import { openCheckIn } from '../care/arrivals.ts';
import { COMMANDS } from './commands.ts';
import { takeEarlyCommand } from './early-command.ts';
import { runCommand } from './run-command.ts';
import { isPressed, worksHere } from './shortcut.ts';

/** Carries out the shortcuts, and the commands that the desktop's menu and notifications send. */
export function useCommands(): void {
  const pair = usePair();
  useEffect(() => {
    const onSent = (event: Event) => {
      const id: unknown = event instanceof CustomEvent && event.detail;
      const command = COMMANDS.find((candidate) => candidate.id === id);
      if (command) runCommand(command, pair);
      else if (id === 'check-in') void openCheckIn();
    };
    const onKey = (event: KeyboardEvent) => {
      const command = COMMANDS.find(({ shortcuts }) =>
        shortcuts?.some((shortcut) => worksHere(shortcut) && isPressed(shortcut, event)),
      );
      if (!command) return;
      // Electron's menu gets only the keys that the page leaves alone, so no command runs twice.
      event.preventDefault();
      if (!event.repeat) runCommand(command, pair);
    };
    const early = takeEarlyCommand();
    if (early) onSent(early);
    const listening = new AbortController();
    window.addEventListener('rapport:command', onSent, { signal: listening.signal });
    window.addEventListener('keydown', onKey, { signal: listening.signal });
    return () => listening.abort();
  }, [pair]);
}
