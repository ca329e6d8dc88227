import { type Preview, type PreviewStep, type Sample, TIERS } from '../../../../core/contract.ts';
import { moodName, tierName } from '../../../language/terms.ts';
import { isEnglish, t } from '../../../language/words.ts';
import { formatList } from '../../../ui/format.ts';

/** As faint a feeling as names no mood. */
const GRUDGE_FROM = 0.1;

const bearsGrudge = ({ grudge }: PreviewStep) => grudge >= GRUDGE_FROM;

/** How a sample turns out. The core's own sentence says more, but it is English. */
export function outcomeOf({ steps, outcome }: Preview, sample: Sample): string {
  const last = steps.at(-1);
  if (isEnglish() || !last) return outcome;
  const tier = tierName(last.tier);
  if (sample === 'goodDay') return t('personas.preview.outcome.day', { mood: moodName(last.mood.leading), tier });
  if (sample === 'quarrel') {
    const course = bearsGrudge(last) ? 'unforgiven' : steps.some(bearsGrudge) ? 'forgiven' : 'unruffled';
    return t(`personas.preview.outcome.${course}`, { tier });
  }
  const arrivals = TIERS.slice(1).flatMap((reached, rank) => {
    const first = steps.find((step) => TIERS.indexOf(step.tier) > rank);
    return first ? t('personas.preview.outcome.arrival', { tier: tierName(reached), day: first.day }) : [];
  });
  return arrivals.length > 0
    ? t('personas.preview.outcome.reaches', { arrivals: formatList(arrivals) })
    : t('personas.preview.outcome.stays', { tier });
}
