import { Sparkles } from 'lucide-react';
import { useState } from 'react';
import type { Episode } from '../../../../core/contract.ts';
import { EPISODE_TYPES, type EpisodeType } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { api, unwrap } from '../../../client/api.ts';
import { locale, t } from '../../../language/words.ts';
import { withHue } from '../../../ui/classes.ts';
import { formatMonth } from '../../../ui/format.ts';
import { LongList } from '../../../ui/long-list.tsx';
import { EmptyState } from '../../../ui/notice.tsx';
import { Segmented } from '../../../ui/toggles.tsx';
import { Paged } from '../paged.tsx';
import { Quote } from '../quote.tsx';
import { usePages } from '../use-pages.ts';
import { EPISODE_LABELS, Feeling, hueOf } from './feeling.tsx';

const HOW_IT_FILLS: Record<EpisodeType | 'all', string> = {
  all: t('memory.moments.fills.all'),
  flashbulb: t('memory.moments.fills.flashbulb'),
  emotional: t('memory.moments.fills.emotional'),
  explicit: t('memory.moments.fills.explicit'),
  procedural: t('memory.moments.fills.procedural'),
};

const TYPES = [
  { value: 'all' as const, label: t('common.all') },
  ...EPISODE_TYPES.map((value) => ({ value, label: EPISODE_LABELS[value] })),
];

function Moment({ episode, previous }: { episode: Episode; previous?: Episode }) {
  const { id, type, emotion, at } = episode;
  const isFelt = type === 'flashbulb' || type === 'emotional';
  const [date, hue] = [new Date(at), isFelt ? hueOf(emotion) : undefined];
  return (
    <div className="pb-3">
      {(!previous || formatMonth(previous.at) !== formatMonth(at)) && (
        <h2 className="pt-2 pb-3 font-medium font-serif text-lg">{formatMonth(at)}</h2>
      )}
      <article style={hue === undefined ? undefined : withHue(hue)} className="flex gap-4">
        <time dateTime={at} className="w-10 shrink-0 pt-3 text-center text-muted text-xs">
          <span className="block font-serif text-2xl text-accent">{date.getDate()}</span>
          {date.toLocaleDateString(locale(), { weekday: 'short' })}
        </time>
        <Quote
          source={{ ...episode, messageId: id }}
          className="min-w-0 gap-2! rounded-2xl border bg-linear-to-br bg-raised from-glow/10 to-40% px-5 py-4 hover:border-glow/60"
        >
          {isFelt && <Feeling emotion={emotion} />} {EPISODE_LABELS[type]}
        </Quote>
      </article>
    </div>
  );
}

export function MomentsTab() {
  const [type, setType] = useState<EpisodeType | 'all'>('all');
  const query = { ...usePair(), ...(type !== 'all' && { type }) };
  const pages = usePages(['episodes', query], async (page) => {
    const { episodes, nextOffset } = await unwrap(api.memory.episodes.$get({ query: { ...query, ...page } }));
    return [episodes, nextOffset];
  });
  const empty = (
    <EmptyState icon={Sparkles} title={type === 'all' ? t('memory.moments.none') : t('memory.moments.noneOfKind')}>
      {HOW_IT_FILLS[type]}
    </EmptyState>
  );
  return (
    <div className="flex flex-col gap-3">
      <Segmented label={t('memory.moments.type')} value={type} options={TYPES} onChange={setType} />
      <Paged pages={pages} empty={empty}>
        {(episodes) => (
          <LongList items={episodes} onEndReached={pages.loadMore}>
            {(episode, index) => <Moment episode={episode} previous={episodes[index - 1]} />}
          </LongList>
        )}
      </Paged>
    </div>
  );
}
