import { useState } from 'react';
import { EMOTIONS, type EmotionScores, entriesOf, strongest } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { Gauges } from './gauges.tsx';
import { PanelCard } from './panel-card.tsx';

const USUALLY_SHOWN = 4;
/** Anything fainter would read as 0.00. */
const FAINTEST = 0.005;

export function Feelings({ emotions }: { emotions: EmotionScores }) {
  const [showsAll, setShowsAll] = useState(false);
  const scores = showsAll
    ? entriesOf(emotions).sort(([, left], [, right]) => right - left)
    : strongest(emotions)
        .filter(([, score]) => score >= FAINTEST)
        .slice(0, USUALLY_SHOWN);
  const toggle = (
    <Button
      size="small"
      variant="ghost"
      className="-mr-2.5"
      aria-expanded={showsAll}
      onClick={() => setShowsAll(!showsAll)}
    >
      {showsAll ? t('presence.fewer') : t('presence.all', { total: EMOTIONS.length })}
    </Button>
  );
  return (
    <PanelCard title={t('presence.feelings')} aside={toggle}>
      {scores.length > 0 ? <Gauges scores={scores} /> : <p className="text-muted text-xs">{t('presence.unstirred')}</p>}
    </PanelCard>
  );
}
