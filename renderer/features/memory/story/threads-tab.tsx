import { Route } from 'lucide-react';
import { useState } from 'react';
import type { ThreadStatus } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { LongList } from '../../../ui/long-list.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Segmented } from '../../../ui/toggles.tsx';
import { Paged } from '../paged.tsx';
import { usePages } from '../use-pages.ts';
import { ThreadCard } from './thread-card.tsx';
import { STATUSES } from './thread-status.tsx';

const HOW_IT_FILLS: Record<ThreadStatus | 'all', string> = {
  all: 'A thread follows one story in your life, such as a job hunt or a move. It begins when you bring it up, and grows each time you come back to it.',
  active: 'A thread is active while you keep coming back to its story.',
  dormant: 'A thread goes dormant after a few quiet weeks, and wakes when its story moves on.',
  resolved: 'A thread is resolved when you tell how it turned out, or mark it so yourself.',
};

const FILTERS = [{ value: 'all' as const, label: 'All' }, ...STATUSES];

export function ThreadsTab() {
  const [status, setStatus] = useState<ThreadStatus | 'all'>('all');
  const query = { ...usePair(), ...(status !== 'all' && { status }) };
  const pages = usePages(['threads', query], async (page) => {
    const { threads, nextOffset } = await unwrap(api.narratives.$get({ query: { ...query, ...page } }));
    return [threads, nextOffset];
  });
  const empty = (
    <EmptyState icon={Route} title={status === 'all' ? 'No threads yet' : `No ${status} threads`}>
      {HOW_IT_FILLS[status]}
    </EmptyState>
  );
  return (
    <div className="flex flex-col gap-5">
      <Segmented label="Status of thread" value={status} options={FILTERS} onChange={setStatus} />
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
