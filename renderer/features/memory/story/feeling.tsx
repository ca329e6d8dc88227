import type { Emotion, EpisodeType } from '../../../../core/contract.ts';
import { emotionName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { capitalise } from '../../../ui/format.ts';
import { Badge } from '../../../ui/page.tsx';

export const EPISODE_LABELS: Record<EpisodeType, string> = {
  flashbulb: t('memory.moments.flashbulb'),
  emotional: t('memory.moments.emotional'),
  explicit: t('memory.moments.explicit'),
  procedural: t('memory.moments.procedural'),
};

const FAMILIES: [hue: number, emotions: Emotion[]][] = [
  [80, ['joy', 'amusement', 'excitement', 'pride', 'admiration']],
  [355, ['love', 'caring', 'gratitude', 'desire']],
  [150, ['optimism', 'relief', 'approval']],
  [250, ['sadness', 'grief', 'disappointment', 'remorse']],
  [300, ['fear', 'nervousness', 'embarrassment']],
  [28, ['anger', 'annoyance', 'disapproval', 'disgust']],
  [195, ['surprise', 'realization', 'curiosity', 'confusion']],
];

/** Neutral has none, and so takes the companion's. */
export const hueOf = (emotion: Emotion): number | undefined =>
  FAMILIES.find(([, emotions]) => emotions.includes(emotion))?.[0];

export function Feeling({ emotion }: { emotion: Emotion }) {
  return <Badge accent={emotion !== 'neutral'}>{capitalise(emotionName(emotion))}</Badge>;
}
