import { type KeyboardEvent, useState } from 'react';
import type { Fact } from '../../../../core/contract.ts';
import { expiryOf, FALLBACK_CATEGORY } from '../../../../core/contract.ts';
import { useCompanion, usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { fromCore } from '../../../language/core-sentences.ts';
import { t } from '../../../language/words.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { SelectField, TextArea } from '../../../ui/field.tsx';
import { capitalise } from '../../../ui/format.ts';
import { toast } from '../../../ui/toast.tsx';
import { lookOf } from '../category-look.ts';
import { changeFact, useCategories } from '../memory-api.ts';

interface Props {
  /** Without one, a fact is added. */
  fact?: Fact;
  category?: string;
  onClose: () => void;
}

function putCaretAtEnd(area: HTMLTextAreaElement | null) {
  area?.setSelectionRange(area.value.length, area.value.length);
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>) {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLButtonElement>('[type=submit]')?.click();
}

export function FactForm({ fact, category: suggested = FALLBACK_CATEGORY, onClose }: Props) {
  const [pair, { name }] = [usePair(), useCompanion()];
  const [text, setText] = useState(fact?.text ?? '');
  const [category, setCategory] = useState(fact?.category ?? suggested);
  const categories = useCategories().data ?? [{ name: category, description: '' }];
  const holds = capitalise(fromCore(categories.find((other) => other.name === category)?.description ?? ''));

  async function save() {
    if (fact) return changeFact(fact.id, { text, category });
    await unwrap(api.memories.$post({ json: { ...pair, text, category } }));
    return toast(t('memory.form.remembered', { name }));
  }

  return (
    <ConfirmDialog
      title={fact ? t('memory.form.edit') : t('memory.form.add')}
      description={fact ? t('memory.form.editAbout') : t('memory.form.addAbout', { name })}
      confirmLabel={fact ? t('common.save') : t('memory.form.remember')}
      disabled={text.trim() === ''}
      onConfirm={save}
      onClose={onClose}
    >
      <TextArea
        label={t('memory.form.fact')}
        hint={t('memory.form.hint')}
        placeholder={t('memory.form.example')}
        value={text}
        onChange={setText}
        ref={putCaretAtEnd}
        onKeyDown={submitOnEnter}
      />
      <SelectField
        label={t('memory.form.category')}
        hint={expiryOf(category, 0) === null ? holds : t('memory.form.lapses')}
        value={category}
        options={categories.map((other) => ({ value: other.name, label: lookOf(other.name).label }))}
        onChange={setCategory}
      />
    </ConfirmDialog>
  );
}
