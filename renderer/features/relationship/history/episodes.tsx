import { Waves } from 'lucide-react';
import { useState } from 'react';
import type { HistoryView } from '../../../../core/contract.ts';
import { useCompanion } from '../../../app/basics.ts';
import { moodName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Face } from '../../../ui/face/face.tsx';
import { capitalise } from '../../../ui/format.ts';
import { EmptyState } from '../../../ui/notice.tsx';
import { Section } from '../../../ui/page.tsx';
import { Figure } from '../figure.tsx';
import { SourceLink } from '../source-link.tsx';
import { TimelineItem } from './timeline-item.tsx';

const PAGE_SIZE = 6;

function Episode({ episode }: { episode: HistoryView['episodes'][number] }) {
  const { avatar } = useCompanion();
  const { turns, emotion, peakIntensity, peakValence, peakArousal } = episode;
  const mood = { leading: emotion, intensity: peakIntensity, valence: peakValence, arousal: peakArousal };
  const title = (
    <>
      {t('relationship.spells.title', { mood: capitalise(moodName(emotion)), count: turns })}{' '}
      <Figure term={t('relationship.term.peak')} value={peakIntensity} />
    </>
  );
  return (
    <TimelineItem mark={<Face {...{ avatar, mood }} size={36} />} title={title} at={episode.startedAt}>
      <SourceLink source={episode.peak} />
      {episode.goals.map(({ id, title: goal }) => (
        <p key={id} className="wrap-anywhere text-muted text-xs">
          {t('relationship.spells.goal', { goal })}
        </p>
      ))}
    </TimelineItem>
  );
}

export function Episodes({ episodes }: { episodes: HistoryView['episodes'] }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  return (
    <Section title={t('relationship.spells.heading')} description={t('relationship.spells.about')}>
      {episodes.length === 0 ? (
        <EmptyState icon={Waves} title={t('relationship.spells.none')}>
          {t('relationship.spells.noneAbout')}
        </EmptyState>
      ) : (
        <div className="flex flex-col">
          <ul>
            {episodes.slice(0, limit).map((episode) => (
              <Episode key={`${episode.startedAt} ${episode.start.messageId} ${episode.emotion}`} episode={episode} />
            ))}
          </ul>
          {episodes.length > limit && (
            <Button size="small" className="self-center" onClick={() => setLimit(limit + PAGE_SIZE)}>
              {t('relationship.spells.earlier')}
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
