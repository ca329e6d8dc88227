import { type UseComboboxStateChangeTypes, useCombobox } from 'downshift';
import { Search } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { usePair } from '../../app/basics.ts';
import { hideOverlay } from '../../app/overlay-store.ts';
import { t } from '../../language/words.ts';
import { Modal } from '../../ui/dialog.tsx';
import { isComposing } from '../chat/typing.ts';
import { MOST_SEARCH_CHARACTERS } from '../sessions/search-dialog.tsx';
import { type Command, PALETTE, shortcutOf } from './commands.ts';
import { Keys } from './keys.tsx';
import { runCommand } from './run-command.ts';
import { keysOf } from './shortcut.ts';
import { useChoices } from './use-choices.ts';

const CHANGES = useCombobox.stateChangeTypes;
/** Downshift also clears the highlight on a blur, and when the pointer leaves. Here Enter always has a choice. */
const MOVING: UseComboboxStateChangeTypes[] = [
  CHANGES.InputKeyDownArrowDown,
  CHANGES.InputKeyDownArrowUp,
  CHANGES.InputKeyDownPageDown,
  CHANGES.InputKeyDownPageUp,
  CHANGES.ItemMouseMove,
];

function Choice({ command }: { command: Command }) {
  const { icon: Icon, label, group } = command;
  const shortcut = shortcutOf(command);
  return (
    <>
      <Icon size={16} className="shrink-0 text-muted group-aria-selected:text-accent" />
      <span className="flex-1 truncate">{label}</span>
      <span className="shrink-0 text-muted text-xs">{group}</span>
      {shortcut && <Keys keys={keysOf(shortcut)} />}
    </>
  );
}

function Combobox() {
  const pair = usePair();
  const [{ typed, index }, setState] = useState({ typed: '', index: 0 });
  const choices = useChoices(typed.trim());
  const highlightedIndex = Math.min(index, choices.length - 1);
  const { getInputProps, getMenuProps, getItemProps } = useCombobox({
    items: choices,
    isOpen: true,
    inputValue: typed,
    selectedItem: null,
    highlightedIndex,
    itemToString: () => typed,
    onStateChange({ type, highlightedIndex: movedTo }) {
      if (movedTo !== undefined && MOVING.includes(type)) setState({ typed, index: movedTo });
    },
  });
  // Choosing is not left to Downshift, which reports only the last action of a render: a blur after Enter would hide it.
  function onKeyDown(event: KeyboardEvent): void {
    const isTyping = isComposing(event.nativeEvent) || event.key === 'Home' || event.key === 'End';
    Object.assign(event.nativeEvent, { preventDownshiftDefault: isTyping });
    const chosen = choices[highlightedIndex];
    if (event.key === 'Enter' && !isTyping && chosen) runCommand(chosen, pair);
  }
  return (
    <>
      <div className="flex items-center gap-3 border-b px-5">
        <Search size={16} className="text-muted" />
        <input
          {...getInputProps({
            onChange: ({ currentTarget }) => setState({ typed: currentTarget.value, index: 0 }),
            onKeyDown,
            'aria-label': t('commands.input'),
          })}
          spellCheck={false}
          maxLength={MOST_SEARCH_CHARACTERS}
          placeholder={t('commands.placeholder')}
          className="h-13 min-w-0 flex-1 text-base outline-hidden"
        />
        <Keys keys={['Esc']} />
      </div>
      <ul
        {...getMenuProps({ 'aria-label': t('commands.choices') })}
        tabIndex={-1}
        className="max-h-96 overflow-y-auto p-2 outline-hidden"
      >
        {choices.map((command, place) => (
          <li
            key={command.id}
            {...getItemProps({
              item: command,
              index: place,
              onClick: () => runCommand(command, pair),
              'aria-selected': place === highlightedIndex,
            })}
            className="group flex h-9.5 cursor-pointer items-center gap-3 rounded-xl px-3 aria-selected:bg-accent-soft forced-colors:aria-selected:outline"
          >
            <Choice command={command} />
          </li>
        ))}
      </ul>
    </>
  );
}

export function Palette() {
  return (
    <Modal label={PALETTE.label} place="palette" onClose={hideOverlay}>
      <Combobox />
    </Modal>
  );
}
