import { useRef, useState } from 'react';
import { LORE_LOGICS, type LoreEntry, splitKeys } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SelectField, TextArea, TextField } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { toast } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { CountField } from './count-field.tsx';

const LOGIC_WORDS = {
  any: t('cards.entry.any'),
  all: t('cards.entry.all'),
  none: t('cards.entry.none'),
  notAll: t('cards.entry.notAll'),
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
      toast(t('cards.entry.dropped'), { label: t('cards.entry.keep'), run: keep });
    onClose();
  };
  return (
    <ConfirmDialog
      title={title}
      onClose={close}
      place="sheet"
      confirmLabel={t('common.done')}
      disabled={entry.content.trim() === ''}
      onConfirm={async () => keep()}
    >
      <KeysField
        label={t('cards.entry.keys')}
        hint={t('cards.entry.keysHint')}
        keys={entry.keys}
        onChange={(keys) => edit({ keys })}
      />
      <TextArea label={t('cards.entry.content')} value={entry.content} onChange={(content) => edit({ content })} />
      <TextField
        label={t('common.title')}
        hint={t('cards.entry.titleHint')}
        value={entry.comment}
        onChange={(comment) => edit({ comment })}
      />
      <SwitchField label={t('cards.entry.constant')} hint={t('cards.entry.constantHint')} {...toggle('constant')} />
      <Fold label={t('cards.entry.finer')}>
        <div className="flex flex-col gap-4 pt-2">
          <div className="grid grid-cols-2 gap-4">
            <KeysField
              label={t('cards.entry.second')}
              hint={t('cards.entry.secondHint')}
              keys={entry.selective ? entry.secondaryKeys : []}
              onChange={(secondaryKeys) => edit({ secondaryKeys, selective: true })}
            />
            <SelectField
              label={t('cards.entry.logic')}
              options={LOGICS}
              value={entry.logic}
              onChange={(logic) => edit({ logic })}
            />
            <CountField
              label={t('cards.entry.order')}
              hint={t('cards.entry.orderHint')}
              usual={100}
              value={entry.order}
              onChange={(order) => edit({ order: order ?? 0 })}
            />
            <CountField
              label={t('cards.entry.priority')}
              hint={t('cards.entry.priorityHint')}
              usual={entry.order}
              value={entry.priority}
              onChange={(priority) => edit({ priority })}
            />
            <CountField
              label={t('cards.entry.depth')}
              hint={t('cards.entry.depthHint')}
              usual={scanDepth}
              value={entry.scanDepth}
              onChange={(depth) => edit({ scanDepth: depth })}
            />
            <CountField
              label={t('cards.entry.chance')}
              hint={t('cards.entry.chanceHint')}
              usual={100}
              value={entry.probability === 100 ? null : entry.probability}
              onChange={(chance) => edit({ probability: Math.min(chance ?? 100, 100) })}
            />
          </div>
          <SwitchField label={t('cards.entry.whole')} hint={t('cards.entry.wholeHint')} {...toggle('wholeWords')} />
          <SwitchField label={t('cards.entry.case')} hint={t('cards.entry.caseHint')} {...toggle('caseSensitive')} />
          <SwitchField
            label={t('cards.entry.chatOnly')}
            hint={t('cards.entry.chatOnlyHint')}
            {...toggle('excludeRecursion')}
          />
          <SwitchField
            label={t('cards.entry.final')}
            hint={t('cards.entry.finalHint')}
            {...toggle('preventRecursion')}
          />
        </div>
      </Fold>
    </ConfirmDialog>
  );
}
