import { hideOverlay } from '../../app/overlay-store.ts';
import { t } from '../../language/words.ts';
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
  { label: t('chat.composer.send'), keys: ['Enter'] },
  { label: t('commands.keys.newLine'), keys: [t('commands.keys.shift'), 'Enter'] },
  { label: t('commands.keys.stop'), keys: ['Esc'] },
  { label: t('commands.keys.reach'), keys: [t('commands.keys.shift'), 'Tab'] },
  { label: t('commands.keys.move'), keys: ['←', '→'] },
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
    <Dialog title={t('commands.shortcuts')} place="wide" onClose={hideOverlay}>
      <div className="grid grid-cols-2 gap-8">
        <KeyList title={t('commands.keys.inApp')} rows={rows} />
        <KeyList title={t('commands.keys.inChat')} rows={CHAT_KEYS} />
      </div>
    </Dialog>
  );
}
