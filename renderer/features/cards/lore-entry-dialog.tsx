import { useRef, useState } from 'react';
import { LORE_LOGICS, type LoreEntry, splitKeys } from '../../../core/contract.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SelectField, TextArea, TextField } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { toast } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { CountField } from './count-field.tsx';

const LOGIC_WORDS = {
  any: 'Any of them is said',
  all: 'All of them are said',
  none: 'None of them is said',
  notAll: 'Not all of them are said',
};
const LOGICS = LORE_LOGICS.map((value) => ({ value, label: LOGIC_WORDS[value] }));

interface Props {
  title: string;
  entry: LoreEntry;
  /** The book's, which holds unless the entry has its own. */
  scanDepth: number;
  onDone: (entry: LoreEntry) => void;
  onClose: () => void;
}

function KeysField({
  keys,
  onChange,
  ...field
}: {
  label: string;
  hint: string;
  keys: string[];
  onChange: (keys: string[]) => void;
}) {
  const [typed, setTyped] = useState(keys.join(', '));
  const type = (text: string) => {
    setTyped(text);
    onChange(splitKeys(text));
  };
  return <TextField {...field} value={typed} onChange={type} />;
}

/** Edits a copy, so that typing costs the same in a book of any size. */
export function LoreEntryDialog({ title, entry: original, scanDepth, onDone, onClose }: Props) {
  const [entry, setEntry] = useState(original);
  const edit = (changes: Partial<LoreEntry>) => setEntry({ ...entry, ...changes });
  const toggle = (name: 'constant' | 'caseSensitive' | 'wholeWords' | 'excludeRecursion' | 'preventRecursion') => ({
    checked: entry[name],
    onChange: (checked: boolean) => edit({ [name]: checked }),
  });
  const isKept = useRef(false);
  const keep = () => {
    isKept.current = true;
    onDone(entry);
  };
  // A stray Escape must not cost what was typed.
  const close = () => {
    if (entry !== original && !isKept.current)
      toast('Your changes to the entry were dropped.', { label: 'Keep them', run: keep });
    onClose();
  };
  return (
    <ConfirmDialog
      title={title}
      onClose={close}
      place="sheet"
      confirmLabel="Done"
      disabled={entry.content.trim() === ''}
      onConfirm={async () => keep()}
    >
      <KeysField
        label="Keys"
        hint="Words that bring it to mind, with commas between. A key may be a /regular expression/i."
        keys={entry.keys}
        onChange={(keys) => edit({ keys })}
      />
      <TextArea label="What they know" value={entry.content} onChange={(content) => edit({ content })} />
      <TextField
        label="Title"
        hint="Only for this list."
        value={entry.comment}
        onChange={(comment) => edit({ comment })}
      />
      <SwitchField label="Always in mind" hint="It applies on every turn, with no key." {...toggle('constant')} />
      <Fold label="Finer control">
        <div className="flex flex-col gap-4 pt-2">
          <div className="grid grid-cols-2 gap-4">
            <KeysField
              label="Second keys"
              hint="A further test, after a key."
              keys={entry.selective ? entry.secondaryKeys : []}
              onChange={(secondaryKeys) => edit({ secondaryKeys, selective: true })}
            />
            <SelectField label="Only if" options={LOGICS} value={entry.logic} onChange={(logic) => edit({ logic })} />
            <CountField
              label="Order"
              hint="Lower is read first."
              usual={100}
              value={entry.order}
              onChange={(order) => edit({ order: order ?? 0 })}
            />
            <CountField
              label="Priority"
              hint="Short of room, the highest stay."
              usual={entry.order}
              value={entry.priority}
              onChange={(priority) => edit({ priority })}
            />
            <CountField
              label="Messages searched"
              hint="In place of the book’s number."
              usual={scanDepth}
              value={entry.scanDepth}
              onChange={(depth) => edit({ scanDepth: depth })}
            />
            <CountField
              label="Chance"
              hint="Out of 100, each time it is called for."
              usual={100}
              value={entry.probability === 100 ? null : entry.probability}
              onChange={(chance) => edit({ probability: Math.min(chance ?? 100, 100) })}
            />
          </div>
          <SwitchField label="Whole words" hint="“AI” is not found in “Maine”." {...toggle('wholeWords')} />
          <SwitchField label="Match case" hint="“Rose” is not found in “a rose”." {...toggle('caseSensitive')} />
          <SwitchField
            label="Only from the chat"
            hint="Other entries cannot bring it to mind."
            {...toggle('excludeRecursion')}
          />
          <SwitchField label="Leads nowhere" hint="It brings no other entry to mind." {...toggle('preventRecursion')} />
        </div>
      </Fold>
    </ConfirmDialog>
  );
}
