import { Waves } from 'lucide-react';
import { useState } from 'react';
import type { HistoryView } from '../../../../core/contract.ts';
import { useCompanion } from '../../../app/basics.ts';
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
  const { label, turns, emotion, peakIntensity, peakValence, peakArousal } = episode;
  const mood = { leading: emotion, intensity: peakIntensity, valence: peakValence, arousal: peakArousal };
  const title = (
    <>
      {capitalise(label)} for {turns === 1 ? 'one message' : `${turns} messages`}{' '}
      <Figure term="peak" value={peakIntensity} />
    </>
  );
  return (
    <TimelineItem mark={<Face {...{ avatar, mood }} size={36} />} title={title} at={episode.startedAt}>
      <SourceLink source={episode.peak} />
      {episode.goals.map(({ id, title: goal }) => (
        <p key={id} className="wrap-anywhere text-muted text-xs">
          Goal: {goal}
        </p>
      ))}
    </TimelineItem>
  );
}

export function Episodes({ episodes }: { episodes: HistoryView['episodes'] }) {
  const [limit, setLimit] = useState(PAGE_SIZE);
  return (
    <Section title="Spells of feeling" description="Moods that lasted, and the message at the height of each.">
      {episodes.length === 0 ? (
        <EmptyState icon={Waves} title="Calm so far">
          When a conversation clearly lifts or lowers their mood, it is listed here.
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
              Earlier spells
            </Button>
          )}
        </div>
      )}
    </Section>
  );
}
