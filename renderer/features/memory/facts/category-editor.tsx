import { Plus, RotateCcw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { type Categories, DEFAULT_CATEGORIES, FALLBACK_CATEGORY } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { fromCore } from '../../../language/core-sentences.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { withHue } from '../../../ui/classes.ts';
import { ConfirmDialog } from '../../../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../../../ui/notice.tsx';
import { lookOf } from '../category-look.ts';
import type { Category } from '../memory-api.ts';

/** A saved category keeps its name, which is what ties facts to it. */
interface Draft {
  key: string;
  name: string;
  description: string;
  isNew?: boolean;
}

const FALLBACK_LABEL = lookOf(FALLBACK_CATEGORY).label;

const toDraft = ({ name, description }: Omit<Draft, 'key'>): Draft => ({ key: name, name, description });

function problemWith(drafts: Draft[]): { message: string } | undefined {
  const labels = drafts.map(({ name }) => lookOf(name.trim()).label.toLowerCase());
  const repeated = drafts.find((_draft, index) => labels[index] && labels.indexOf(labels[index]) < index);
  return repeated && { message: t('memory.categories.repeated', { name: repeated.name.trim() }) };
}

function Row({ draft, onChange, onRemove }: { draft: Draft; onChange: (draft: Draft) => void; onRemove: () => void }) {
  const { icon: Icon, hue, label } = lookOf(draft.name);
  const spoken = draft.isNew ? t('memory.categories.new') : label;
  return (
    <li className="grid grid-cols-[1rem_9rem_1fr_1.75rem] items-center gap-2.5">
      <Icon size={16} style={withHue(hue)} className="text-accent" />
      {draft.isNew ? (
        <input
          // biome-ignore lint/a11y/noAutofocus: the row appears because the user asked to fill one in
          autoFocus
          required
          aria-label={t('memory.categories.newName')}
          placeholder={t('common.name')}
          value={draft.name}
          onChange={(event) => onChange({ ...draft, name: event.target.value })}
          className="control py-1.5!"
        />
      ) : (
        <span className="truncate font-medium">{label}</span>
      )}
      <input
        aria-label={t('memory.categories.holds', { category: spoken })}
        placeholder={t('memory.categories.holdsHere')}
        value={draft.description === DEFAULT_CATEGORIES[draft.name] ? fromCore(draft.description) : draft.description}
        onChange={(event) => onChange({ ...draft, description: event.target.value })}
        className="control py-1.5!"
      />
      {(draft.isNew || draft.name !== FALLBACK_CATEGORY) && (
        <IconButton icon={Trash2} size="small" label={t('common.removeNamed', { name: spoken })} onClick={onRemove} />
      )}
    </li>
  );
}

export function CategoryEditor({ categories, onClose }: { categories: Category[]; onClose: () => void }) {
  const pair = usePair();
  const [drafts, setDrafts] = useState(() => categories.map(toDraft));
  const chosen: Categories = Object.fromEntries(drafts.map(({ name, description }) => [name.trim(), description]));
  const dropped = categories.filter(({ name }) => !Object.hasOwn(chosen, name));
  const moved = dropped.reduce((sum, { count }) => sum + count, 0);
  const isDefault = JSON.stringify(chosen) === JSON.stringify(DEFAULT_CATEGORIES);
  const problem = problemWith(drafts);

  const fallbackIndex = drafts.findIndex(({ key }) => key === FALLBACK_CATEGORY);
  const add = () =>
    setDrafts(drafts.toSpliced(fallbackIndex, 0, { key: crypto.randomUUID(), name: '', description: '', isNew: true }));
  const restore = () =>
    setDrafts(Object.entries(DEFAULT_CATEGORIES).map(([name, description]) => toDraft({ name, description })));

  return (
    <ConfirmDialog
      place="wide"
      title={t('memory.categories.title')}
      description={t('memory.categories.about')}
      confirmLabel={t('common.save')}
      disabled={problem !== undefined}
      onConfirm={() => unwrap(api.memory.categories.$put({ json: { ...pair, categories: isDefault ? null : chosen } }))}
      onClose={onClose}
    >
      <ul className="-m-1 flex max-h-[max(8rem,82vh-16.5rem)] flex-col gap-1.5 overflow-y-auto p-1">
        {drafts.map((draft) => (
          <Row
            key={draft.key}
            draft={draft}
            onChange={(changed) => setDrafts(drafts.map((other) => (other === draft ? changed : other)))}
            onRemove={() => setDrafts(drafts.filter((other) => other !== draft))}
          />
        ))}
      </ul>
      <div className="flex gap-2">
        <Button size="small" icon={Plus} onClick={add}>
          {t('memory.categories.add')}
        </Button>
        <Button size="small" variant="ghost" icon={RotateCcw} disabled={isDefault} onClick={restore}>
          {t('memory.categories.restore')}
        </Button>
      </div>
      {dropped.length > 0 && (
        <Notice>
          {moved > 0
            ? t('memory.categories.movedSome', { category: FALLBACK_LABEL, count: moved })
            : t('memory.categories.moved', { category: FALLBACK_LABEL })}
        </Notice>
      )}
      <ErrorNotice error={problem} />
    </ConfirmDialog>
  );
}
