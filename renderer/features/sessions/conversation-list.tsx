import { useState } from 'react';
import type { SessionView } from '../../../core/contract.ts';
import { type Pair, usePair } from '../../app/basics.ts';
import { useNavigation } from '../../app/navigation.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { daysAgo, formatMonth } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { ConversationItem } from './conversation-item.tsx';
import { slotOf, useSessions } from './sessions-store.ts';

const PAGE_SIZE = 100;

function periodOf({ updatedAt }: SessionView): string {
  const days = daysAgo(updatedAt);
  if (days < 2) return days === 1 ? t('common.yesterday') : t('common.today');
  return days < 7 ? t('sessions.thisWeek') : formatMonth(updatedAt);
}

/** One page, and the next when it is asked for. `above` is the heading under which the page before it ended. */
function ListPage({ pair, offset, above }: { pair: Pair; offset: number; above?: string }) {
  const query = { ...pair, offset: String(offset), limit: String(PAGE_SIZE) };
  const { data, error, reload } = useLoaded(['sessions', query], () => unwrap(api.sessions.all.$get({ query })), [
    'conversations',
  ]);
  const [wantsMore, setWantsMore] = useState(false);
  const isInChat = useNavigation(({ screen }) => screen === 'chat');
  const openId = useSessions(({ openIds, temporaryId }) => (temporaryId ? undefined : openIds[slotOf(pair)]));
  if (!data) return <ErrorNotice error={error} onRetry={reload} />;
  if (data.sessions.length === 0 && offset === 0) return <p className="px-3 pt-3 text-muted">{t('sessions.empty')}</p>;

  const periods = [...Map.groupBy(data.sessions, periodOf)];
  return (
    <>
      {periods.map(([period, sessions]) => (
        <div key={period}>
          {period !== above && <h2 className="eyebrow px-3 pt-3 pb-1.5">{period}</h2>}
          <ul className="flex flex-col gap-0.5">
            {sessions.map((session) => (
              <ConversationItem key={session.id} session={session} isOpen={isInChat && session.id === openId} />
            ))}
          </ul>
        </div>
      ))}
      {data.nextOffset !== null &&
        (wantsMore ? (
          <ListPage pair={pair} offset={data.nextOffset} above={periods.at(-1)?.[0]} />
        ) : (
          <Button variant="ghost" size="small" className="mt-2" onClick={() => setWantsMore(true)}>
            {t('sessions.older')}
          </Button>
        ))}
    </>
  );
}

export function ConversationList() {
  return <ListPage pair={usePair()} offset={0} />;
}
