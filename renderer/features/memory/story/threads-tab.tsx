import { Route } from 'lucide-react';
import { useState } from 'react';
import type { ThreadStatus } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { t } from '../../../language/words.ts';
import { LongList } from '../../../ui/long-list.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Segmented } from '../../../ui/toggles.tsx';
import { Paged } from '../paged.tsx';
import { usePages } from '../use-pages.ts';
import { ThreadCard } from './thread-card.tsx';
import { STATUSES } from './thread-status.tsx';

const HOW_IT_FILLS: Record<ThreadStatus | 'all', string> = {
  all: t('memory.threads.fills.all'),
  active: t('memory.threads.fills.active'),
  dormant: t('memory.threads.fills.dormant'),
  resolved: t('memory.threads.fills.resolved'),
};

const FILTERS = [{ value: 'all' as const, label: t('common.all') }, ...STATUSES];

export function ThreadsTab() {
  const [status, setStatus] = useState<ThreadStatus | 'all'>('all');
  const query = { ...usePair(), ...(status !== 'all' && { status }) };
  const pages = usePages(['threads', query], async (page) => {
    const { threads, nextOffset } = await unwrap(api.narratives.$get({ query: { ...query, ...page } }));
    return [threads, nextOffset];
  });
  const empty = (
    <EmptyState icon={Route} title={t(`memory.threads.none.${status}`)}>
      {HOW_IT_FILLS[status]}
    </EmptyState>
  );
  return (
    <div className="flex flex-col gap-5">
      <Segmented label={t('memory.threads.filter')} value={status} options={FILTERS} onChange={setStatus} />
      <Paged pages={pages} empty={empty}>
        {(threads) => (
          <LongList items={threads} onEndReached={pages.loadMore}>
            {(thread) => (
              <div className="pb-4">
                <ThreadCard thread={thread} />
              </div>
            )}
          </LongList>
        )}
      </Paged>
    </div>
  );
}
