import type { MomentView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { formatDay } from '../../ui/format.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { jumpToMessage } from '../sessions/sessions-store.ts';
import { describeMoment } from './moment-words.ts';
import { PanelCard } from './panel-card.tsx';
import { closeOverlay } from './panel-store.ts';

const MOST_SHOWN = 4;
/** The names of tiers are kept with the numbers. */
const WITHOUT_TIERS: Partial<Record<MomentView['kind'], string>> = {
  closer: t('presence.moment.closer'),
  further: t('presence.moment.further'),
};

function MomentButton({ moment }: { moment: MomentView }) {
  const { icon: Icon, title } = describeMoment(moment);
  const { sessionId, messageId, excerpt } = moment.source;
  const jump = () => {
    closeOverlay();
    if (sessionId && messageId) void jumpToMessage(sessionId, messageId);
  };
  return (
    <button
      type="button"
      disabled={!messageId}
      onClick={jump}
      className="flex w-full items-center gap-2.5 rounded-xl px-2 py-1.5 text-left text-xs transition-colors enabled:hover:bg-wash"
    >
      <span className="grid size-7 shrink-0 place-items-center rounded-full bg-accent-soft text-accent">
        <Icon size={14} />
      </span>
      <span className="min-w-0 flex-1">
        <span className="flex justify-between gap-2">
          <span className="font-medium">{WITHOUT_TIERS[moment.kind] ?? title}</span>
          <span className="truncate text-muted">{formatDay(moment.at)}</span>
        </span>
        {excerpt && <span className="block truncate text-muted">{excerpt}</span>}
      </span>
    </button>
  );
}

export function RecentMoments() {
  const query = { ...usePair(), limit: String(MOST_SHOWN) };
  const { data, error, reload } = useLoaded(
    ['moments', query],
    () => unwrap(api.relationship.moments.$get({ query })),
    ['relationship'],
  );
  return (
    <PanelCard title={t('presence.lately')}>
      {!data && <ErrorNotice error={error} onRetry={reload} />}
      {data?.moments.length === 0 && <p className="text-muted text-xs">{t('presence.noMoments')}</p>}
      <ul className="-mx-2 -my-1.5 empty:hidden">
        {data?.moments.map((moment) => (
          <li key={`${moment.entryId} ${moment.kind}`}>
            <MomentButton moment={moment} />
          </li>
        ))}
      </ul>
    </PanelCard>
  );
}
