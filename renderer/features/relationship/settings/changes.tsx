import { Undo2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useAction, useLoaded } from '../../../client/queries.ts';
import { describeCorrection } from '../../../language/corrections.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { formatDayAndTime } from '../../../ui/format.ts';
import { EmptyState, ErrorNotice } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { takeBack } from '../relationship-store.ts';

const PAGE_SIZE = 8;

export function Changes() {
  const query = usePair();
  const { data, error, reload } = useLoaded(
    ['corrections', query],
    () => unwrap(api.relationship.corrections.$get({ query })),
    ['relationship'],
  );
  const [limit, setLimit] = useState(PAGE_SIZE);
  const list = useRef<HTMLUListElement>(null);
  const undoing = useAction((id: number) => {
    // The pressed button is about to go, and keyboard focus should stay close by.
    list.current?.focus();
    return takeBack(query, id);
  });
  const corrections = data?.corrections ?? [];
  return (
    <Section title={t('relationship.changes.title')} description={t('relationship.changes.about')}>
      <ErrorNotice error={undoing.error ?? error} onRetry={error && reload} />
      <ul aria-label={t('relationship.changes.list')} ref={list} tabIndex={-1} className="outline-hidden">
        {corrections.slice(0, limit).map(({ id, at, correction }) => (
          <li key={id} className="flex items-center gap-2 border-t py-2.5">
            <div className="min-w-0 flex-1">
              <p className="wrap-anywhere">{describeCorrection(correction)}</p>
              <time dateTime={at} className="text-muted text-xs">
                {formatDayAndTime(at)}
              </time>
            </div>
            <Button
              size="small"
              aria-label={t('relationship.changes.takeBackWhat', { what: describeCorrection(correction) })}
              disabled={undoing.pending}
              onClick={() => undoing.run(id)}
            >
              {t('relationship.changes.takeBack')}
            </Button>
          </li>
        ))}
      </ul>
      {data && corrections.length === 0 && (
        <EmptyState icon={Undo2} title={t('relationship.changes.none')}>
          {t('relationship.changes.noneAbout')}
        </EmptyState>
      )}
      {corrections.length > limit && (
        <Button size="small" className="self-center" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t('relationship.changes.earlier')}
        </Button>
      )}
    </Section>
  );
}
