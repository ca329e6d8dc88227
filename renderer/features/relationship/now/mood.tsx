import type { RelationshipView } from '../../../../core/contract.ts';
import { strongest } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { Button } from '../../../ui/button.tsx';
import { capitalise } from '../../../ui/format.ts';
import { Meter } from '../../../ui/meter.tsx';
import { Card, Section } from '../../../ui/page.tsx';
import { toastError } from '../../../ui/toast.tsx';
import { Figure } from '../figure.tsx';
import { correct } from '../relationship-store.ts';
import { SourceLink } from '../source-link.tsx';
import { AROUSAL, VALENCE, wordFor } from '../words.ts';

const MOST_FEELINGS_SHOWN = 4;
const MOST_SOURCES_SHOWN = 3;

export function Mood({ mood }: { mood: RelationshipView['mood'] }) {
  const pair = usePair();
  const clear = () => correct(pair, { kind: 'clearMood' }).catch(toastError);
  const feelings = strongest(mood.emotions).slice(0, MOST_FEELINGS_SHOWN);
  // Deleted messages have no id, and one line speaks for them all.
  const sources = [...new Map(mood.sources.map((source) => [source.messageId, source])).values()];
  return (
    <Section
      title="How they feel right now"
      description="A mood comes from what you say, and fades within hours."
      actions={
        feelings.length > 0 && (
          <Button size="small" variant="ghost" onClick={clear}>
            Clear the mood
          </Button>
        )
      }
    >
      <Card className="grid @2xl:grid-cols-2 gap-x-10 gap-y-4">
        <div className="flex flex-col gap-2">
          <p className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
            <span className="font-medium font-serif text-xl">{capitalise(mood.label)}</span>
            <span className="text-muted">
              {wordFor(mood.valence, VALENCE)} and {wordFor(mood.arousal, AROUSAL).toLowerCase()}
            </span>
            <Figure term="valence" value={mood.valence} />
            <Figure term="arousal" value={mood.arousal} />
            <Figure term="confidence" value={mood.confidence} />
          </p>
          {feelings.map(([emotion, score]) => (
            <div key={emotion} className="flex items-center gap-3 text-xs">
              <span className="w-24 shrink-0">{capitalise(emotion)}</span>
              <Meter label={emotion} value={score} className="flex-1" />
              <Figure value={score} />
            </div>
          ))}
        </div>
        <div className="flex flex-col items-start justify-center gap-1.5">
          {sources.length === 0 ? (
            <p className="text-muted">
              Nothing has stirred them lately. When something does, the messages behind it appear here.
            </p>
          ) : (
            <h3 className="eyebrow">Because you said</h3>
          )}
          {sources.slice(0, MOST_SOURCES_SHOWN).map((source) => (
            <SourceLink key={source.messageId} source={source} />
          ))}
        </div>
      </Card>
    </Section>
  );
}
