import { hideOverlay } from '../../app/overlay-store.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { COMMANDS, shortcutOf } from './commands.ts';
import { Keys } from './keys.tsx';
import { keysOf } from './shortcut.ts';

interface Row {
  label: string;
  keys: string[];
}

/** These belong to the composer and the list of messages. */
const CHAT_KEYS: Row[] = [
  { label: 'Send', keys: ['Enter'] },
  { label: 'Start a new line', keys: ['Shift', 'Enter'] },
  { label: 'Stop the reply or an edit', keys: ['Esc'] },
  { label: 'Reach a message’s buttons', keys: ['Shift', 'Tab'] },
  { label: 'Move along them', keys: ['←', '→'] },
];

function KeyList({ title, rows }: { title: string; rows: Row[] }) {
  return (
    <div className="min-w-0">
      <h3 className="eyebrow pb-1">{title}</h3>
      <dl>
        {rows.map(({ label, keys }) => (
          <div key={label} className="flex items-center justify-between gap-3 border-b py-1.5 last:border-0">
            <dt>{label}</dt>
            <dd>
              <Keys keys={keys} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function ShortcutsSheet() {
  const rows = COMMANDS.flatMap((command) => {
    const shortcut = shortcutOf(command);
    return shortcut ? { label: command.label, keys: keysOf(shortcut) } : [];
  });
  return (
    <Dialog title="Keyboard shortcuts" place="wide" onClose={hideOverlay}>
      <div className="grid grid-cols-2 gap-8">
        <KeyList title="In the app" rows={rows} />
        <KeyList title="In a chat" rows={CHAT_KEYS} />
      </div>
    </Dialog>
  );
}
