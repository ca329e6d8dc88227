import type { RelationshipView } from '../../../../core/contract.ts';
import { strongest } from '../../../../core/contract.ts';
import { usePair } from '../../../app/basics.ts';
import { emotionName, moodName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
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
      title={t('relationship.mood.title')}
      description={t('relationship.mood.about')}
      actions={
        feelings.length > 0 && (
          <Button size="small" variant="ghost" onClick={clear}>
            {t('corrections.clearMood')}
          </Button>
        )
      }
    >
      <Card className="grid @2xl:grid-cols-2 gap-x-10 gap-y-4">
        <div className="flex flex-col gap-2">
          <p className="flex flex-wrap items-baseline gap-x-2 gap-y-1">
            <span className="font-medium font-serif text-xl">{capitalise(moodName(mood.leading))}</span>
            <span className="text-muted">
              {t('relationship.mood.both', {
                spirits: wordFor(mood.valence, VALENCE),
                energy: wordFor(mood.arousal, AROUSAL).toLowerCase(),
              })}
            </span>
            <Figure term={t('relationship.term.valence')} value={mood.valence} />
            <Figure term={t('relationship.term.arousal')} value={mood.arousal} />
            <Figure term={t('relationship.term.confidence')} value={mood.confidence} />
          </p>
          {feelings.map(([emotion, score]) => (
            <div key={emotion} className="flex items-center gap-3 text-xs">
              <span className="w-24 shrink-0">{capitalise(emotionName(emotion))}</span>
              <Meter label={emotionName(emotion)} value={score} className="flex-1" />
              <Figure value={score} />
            </div>
          ))}
        </div>
        <div className="flex flex-col items-start justify-center gap-1.5">
          {sources.length === 0 ? (
            <p className="text-muted">{t('relationship.mood.unstirred')}</p>
          ) : (
            <h3 className="eyebrow">{t('relationship.mood.because')}</h3>
          )}
          {sources.slice(0, MOST_SOURCES_SHOWN).map((source) => (
            <SourceLink key={source.messageId} source={source} />
          ))}
        </div>
      </Card>
    </Section>
  );
}
