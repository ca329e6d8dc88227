import { type KeyboardEvent, useState } from 'react';
import type { Fact } from '../../../../core/contract.ts';
import { expiryOf, FALLBACK_CATEGORY } from '../../../../core/contract.ts';
import { useCompanion, usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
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
  const holds = capitalise(categories.find((other) => other.name === category)?.description ?? '');

  async function save() {
    if (fact) return changeFact(fact.id, { text, category });
    await unwrap(api.memories.$post({ json: { ...pair, text, category } }));
    return toast(`${name} will remember that.`);
  }

  return (
    <ConfirmDialog
      title={fact ? 'Edit this fact' : 'Add a fact'}
      description={fact ? 'The old wording is kept as an earlier version.' : `Something ${name} should know about you.`}
      confirmLabel={fact ? 'Save' : 'Remember'}
      disabled={text.trim() === ''}
      onConfirm={save}
      onClose={onClose}
    >
      <TextArea
        label="Fact"
        hint="One short sentence works best. “The user” stands for you."
        placeholder="The user is allergic to walnuts"
        value={text}
        onChange={setText}
        ref={putCaretAtEnd}
        onKeyDown={submitOnEnter}
      />
      <SelectField
        label="Category"
        hint={expiryOf(category, 0) === null ? holds : 'It lapses unless you pin it or bring it up again.'}
        value={category}
        options={categories.map((other) => ({ value: other.name, label: lookOf(other.name).label }))}
        onChange={setCategory}
      />
    </ConfirmDialog>
  );
}
