import { Plus } from 'lucide-react';
import { useDeferredValue, useMemo, useState } from 'react';
import { LORE_DEFAULTS, type Lorebook, type LoreEntry, loreEntrySchema } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { TextField } from '../../ui/field.tsx';
import { Fold } from '../../ui/fold.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { Section } from '../../ui/page.tsx';
import { toast } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import type { SectionProps } from '../personas/sections/section-props.ts';
import { CountField } from './count-field.tsx';
import { LoreEntryDialog } from './lore-entry-dialog.tsx';
import { LoreRow } from './lore-row.tsx';

const BLANK_ENTRY = loreEntrySchema.parse({});

function BookSettings({ draft: { lorebook }, change, problemWith }: SectionProps) {
  const edit = (changes: Partial<Lorebook>) => change({ lorebook: { ...lorebook, ...changes } });
  const count = (name: keyof typeof LORE_DEFAULTS) => ({
    usual: LORE_DEFAULTS[name],
    value: lorebook[name],
    error: problemWith(`lorebook.${name}`),
    onChange: (value: number | null) => edit({ [name]: value }),
  });
  return (
    <Fold
      label={t('cards.book.settings')}
      holdsProblem={Boolean(count('scanDepth').error ?? count('tokenBudget').error)}
    >
      <div className="flex flex-col gap-4 py-2">
        <div className="grid @xl:grid-cols-2 gap-4">
          <CountField label={t('cards.entry.depth')} hint={t('cards.book.depthHint')} {...count('scanDepth')} />
          <CountField label={t('cards.book.budget')} hint={t('cards.book.budgetHint')} {...count('tokenBudget')} />
        </div>
        <SwitchField
          label={t('cards.book.recursive')}
          hint={t('cards.book.recursiveHint')}
          checked={lorebook.recursive}
          onChange={(recursive) => edit({ recursive })}
        />
      </div>
    </Fold>
  );
}

function matching(entries: LoreEntry[], search: string) {
  const sought = search.trim().toLowerCase();
  const holds = ({ comment, keys, content }: LoreEntry) =>
    [comment, ...keys, content].some((text) => text.toLowerCase().includes(sought));
  return entries.flatMap((entry, index) => (holds(entry) ? { id: String(index), index, entry } : []));
}

export function LorebookSection(props: SectionProps) {
  const { draft, change, problemWith } = props;
  const { entries, scanDepth } = draft.lorebook;
  const [search, setSearch] = useState('');
  const [open, setOpen] = useState<number | 'new'>();
  const sought = useDeferredValue(search);
  const rows = useMemo(() => matching(entries, sought), [entries, sought]);

  const splice = (index: number, removed: number, ...added: LoreEntry[]) =>
    change(({ lorebook }) => ({
      lorebook: { ...lorebook, entries: lorebook.entries.toSpliced(index, removed, ...added) },
    }));
  const remove = (index: number, entry: LoreEntry) => {
    splice(index, 1);
    toast(t('cards.book.removed'), { label: t('common.undo'), run: () => splice(index, 0, entry) });
  };
  const keep = (entry: LoreEntry) => {
    if (typeof open === 'number') return splice(open, 1, entry);
    splice(0, 0, entry);
    setSearch('');
  };
  const add = (
    <Button icon={Plus} onClick={() => setOpen('new')}>
      {t('cards.book.add')}
    </Button>
  );
  return (
    <>
      {entries.length === 0 ? (
        <Section title={t('cards.book.title')} actions={add}>
          <p className="-mt-2 text-muted">{t('cards.book.none')}</p>
        </Section>
      ) : (
        <Section title={t('cards.book.title')} description={t('cards.book.about')} actions={add}>
          <BookSettings {...props} />
          <TextField
            label={t('cards.book.find')}
            type="search"
            hint={t('common.showing', { shown: rows.length, total: entries.length })}
            value={search}
            onChange={setSearch}
          />
          <LongList items={rows} onEndReached={() => undefined}>
            {({ index, entry }) => (
              <LoreRow
                entry={entry}
                problem={problemWith(`lorebook.entries.${index}`)}
                onOpen={() => setOpen(index)}
                onToggle={(enabled) => splice(index, 1, { ...entry, enabled })}
                onDelete={() => remove(index, entry)}
              />
            )}
          </LongList>
        </Section>
      )}
      {open !== undefined && (
        <LoreEntryDialog
          title={open === 'new' ? t('cards.entry.new') : t('cards.entry.edit')}
          entry={(open !== 'new' && entries[open]) || BLANK_ENTRY}
          scanDepth={scanDepth ?? LORE_DEFAULTS.scanDepth}
          onDone={keep}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
