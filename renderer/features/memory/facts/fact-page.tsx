import { Plus } from 'lucide-react';
import { type KeyboardEvent, useState } from 'react';
import { useCompanion, usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { withHue } from '../../../ui/classes.ts';
import { Face } from '../../../ui/face/face.tsx';
import { LongList } from '../../../ui/long-list.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { useFactActions } from '../fact-actions.tsx';
import { isFact } from '../memory-api.ts';
import { Paged } from '../paged.tsx';
import { usePages } from '../use-pages.ts';
import type { Chapter } from './chapters.ts';
import { FactRow } from './fact-row.tsx';
import { SelectionBar } from './selection-bar.tsx';

function BlankPage({ chapter: { icon, filter } }: { chapter: Chapter }) {
  const { name } = useCompanion();
  if (filter.past) {
    return (
      <EmptyState icon={icon} title={t('memory.blank.past')}>
        {t('memory.blank.pastAbout')}
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={icon} title={filter.category ? t('memory.blank.category') : t('memory.blank.all')}>
      {t(filter.category ? 'memory.blank.categoryAbout' : 'memory.blank.allAbout', { name })}
    </EmptyState>
  );
}

/** One chapter's facts, on ruled paper. */
export function FactPage({ chapter }: { chapter: Chapter }) {
  const { label, description, hue, filter } = chapter;
  const { add, forget } = useFactActions();
  const { avatar } = useCompanion();
  const query = { ...usePair(), ...filter };
  const pages = usePages(['facts', query], async (page) => {
    const { memories, nextOffset } = await unwrap(api.memories.$get({ query: { ...query, ...page } }));
    return [memories.filter(isFact), nextOffset];
  });
  const [selectedIds, setSelectedIds] = useState<ReadonlySet<string>>(new Set());
  const selected = pages.items?.filter(({ id }) => selectedIds.has(id)) ?? [];
  const clear = () => setSelectedIds(new Set());

  /** The bar can be thousands of Tab presses from a row, so its main actions have keys. */
  function actOnSelection({ key, target, currentTarget }: KeyboardEvent) {
    const isInMenu = !(target instanceof Node && currentTarget.contains(target));
    if (selected.length === 0 || isInMenu) return;
    if (key === 'Escape') clear();
    if (key === 'Delete' || key === 'Backspace') forget(selected);
  }

  return (
    <section aria-label={label} onKeyDown={actOnSelection} className="flex flex-col gap-3">
      {selected.length > 0 && (
        <SelectionBar
          facts={selected}
          onSelectAll={async () => setSelectedIds(new Set((await pages.loadAll()).map(({ id }) => id)))}
          onClear={clear}
        />
      )}
      <div
        style={hue === undefined ? undefined : withHue(hue)}
        className="relative rounded-r-2xl rounded-l-lg border bg-raised pb-7 shadow-soft before:pointer-events-none before:absolute before:inset-y-0 before:left-12 before:w-px before:bg-glow/45"
      >
        <header className="flex items-center gap-4 border-b py-4 pr-4 pl-2">
          <Face avatar={avatar} size={32} className="mr-2" />
          <div className="min-w-0 flex-1">
            <h2 className="truncate font-medium font-serif text-xl">{label}</h2>
            <p className="wrap-anywhere text-muted text-xs">{description}</p>
          </div>
          {!filter.past && (
            <Button icon={Plus} onClick={() => add(filter.category)}>
              {t('memory.form.add')}
            </Button>
          )}
        </header>
        <Paged
          pages={pages}
          empty={
            <div className="pl-12">
              <BlankPage chapter={chapter} />
            </div>
          }
        >
          {(facts) => (
            <LongList items={facts} onEndReached={pages.loadMore}>
              {(fact) => (
                <FactRow
                  fact={fact}
                  showsCategory={!filter.category}
                  selected={selectedIds.has(fact.id)}
                  selecting={selected.length > 0}
                  onToggle={() => setSelectedIds((ids) => ids.symmetricDifference(new Set([fact.id])))}
                />
              )}
            </LongList>
          )}
        </Paged>
      </div>
    </section>
  );
}
