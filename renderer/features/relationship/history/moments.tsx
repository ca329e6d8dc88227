import { Heart } from 'lucide-react';
import { useState } from 'react';
import type { MomentView } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { useLoaded } from '../../../client/queries.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { classes } from '../../../ui/classes.ts';
import { EmptyState, ErrorNotice, Loading } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { describeMoment } from '../../presence/moment-words.ts';
import { TOPICS } from '../relationship-store.ts';
import { SourceLink } from '../source-link.tsx';
import { TimelineItem } from './timeline-item.tsx';

const PAGE_SIZE = 6;

const COLOURS: Record<MomentView['kind'], string> = {
  warmth: 'bg-accent-soft text-accent',
  disclosure: 'bg-accent-soft text-accent',
  closer: 'bg-accent text-on-accent',
  hurt: 'bg-danger-soft text-danger',
  further: 'bg-danger-soft text-danger',
};

function Moment({ moment }: { moment: MomentView }) {
  const { kind, at, fromMessage, source } = moment;
  const { icon: Icon, title } = describeMoment(moment);
  const mark = (
    <span className={classes('grid size-9 shrink-0 place-items-center rounded-full', COLOURS[kind])}>
      <Icon size={16} />
    </span>
  );
  return (
    <TimelineItem {...{ mark, title, at }}>
      {fromMessage ? (
        <SourceLink source={source} />
      ) : (
        <p className="text-muted">{t('relationship.moments.byChange')}</p>
      )}
    </TimelineItem>
  );
}

/** One page, and then the page after it. Each starts where the one above ends, so all stay in step as history changes. */
function MomentsFrom({ before }: { before?: number }) {
  const query = { ...usePair(), limit: String(PAGE_SIZE + 1), before: before?.toString() };
  const { data, error, reload } = useLoaded(
    ['moments', query],
    () => unwrap(api.relationship.moments.$get({ query })),
    TOPICS,
  );
  const [showsEarlier, setShowsEarlier] = useState(false);
  if (!data) return error ? <ErrorNotice error={error} onRetry={reload} /> : <Loading />;
  if (data.moments.length === 0) {
    return (
      <EmptyState icon={Heart} title={t('relationship.moments.none')}>
        {t('relationship.moments.noneAbout')}
      </EmptyState>
    );
  }
  const entries = [...Map.groupBy(data.moments, ({ entryId }) => entryId)];
  const page = entries.slice(0, PAGE_SIZE);
  const earlier = showsEarlier ? (
    <MomentsFrom before={page.at(-1)?.[0]} />
  ) : (
    <Button size="small" className="self-center" onClick={() => setShowsEarlier(true)}>
      {t('relationship.moments.earlier')}
    </Button>
  );
  return (
    <>
      <ul>
        {page.flatMap(([entryId, moments]) =>
          moments.map((moment) => <Moment key={`${entryId} ${moment.kind}`} moment={moment} />),
        )}
      </ul>
      {entries.length > PAGE_SIZE && earlier}
    </>
  );
}

export function Moments() {
  return (
    <Section title={t('relationship.moments.title')} description={t('relationship.moments.about')}>
      <div className="flex flex-col">
        <MomentsFrom />
      </div>
    </Section>
  );
}
