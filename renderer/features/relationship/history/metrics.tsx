import type { HistoryView } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { formatCount } from '../../../ui/format.ts';
import { Section } from '../../../ui/page.tsx';
import { Measure, type MeasureProps, Measures } from '../measure.tsx';
import { type Scale, wordFor } from '../words.ts';

const SWINGS: Scale = [
  [0.1, t('relationship.word.gentle')],
  [0.25, t('relationship.word.noticeable')],
  t('relationship.word.wide'),
];
const EXTREMES: Scale = [
  [0.001, t('relationship.word.never')],
  [0.1, t('relationship.word.rarely')],
  [0.3, t('relationship.word.sometimes')],
  t('relationship.word.often'),
];
const STEADINESS: Scale = [
  [0.5, t('relationship.word.upAndDown')],
  [0.8, t('relationship.word.mostlySteady')],
  t('relationship.word.steady'),
];
const WITH_MOOD: Scale = [
  [-0.2, t('relationship.word.lowSpirits')],
  [0.2, t('relationship.word.noLink')],
  t('relationship.word.highSpirits'),
];
const WITH_TRUST: Scale = [
  [-0.2, t('relationship.word.lowTrust')],
  [0.2, t('relationship.word.noLink')],
  t('relationship.word.highTrust'),
];

function measuresOf(metrics: HistoryView['metrics']): MeasureProps[] {
  const measure = (label: string, value: number | null, scale: Scale, explanation: string, needed: string) =>
    value === null
      ? { label, word: t('relationship.word.tooSoon'), explanation: `${explanation} ${needed}` }
      : { label, word: wordFor(value, scale), explanation, value };
  const missing = metrics.ratingsNeeded - metrics.ratings;
  const ratingsNeeded =
    missing > 0 ? t('relationship.patterns.needsRatings', { count: missing }) : t('relationship.patterns.needsBoth');
  return [
    measure(
      t('relationship.patterns.swings'),
      metrics.volatility,
      SWINGS,
      t('relationship.patterns.swingsAbout'),
      t('relationship.patterns.needsTwo'),
    ),
    measure(
      t('relationship.patterns.extremes'),
      metrics.shareInExtremes,
      EXTREMES,
      t('relationship.patterns.extremesAbout'),
      t('relationship.patterns.needsOne'),
    ),
    measure(
      t('relationship.patterns.trust'),
      metrics.trustStability,
      STEADINESS,
      t('relationship.patterns.trustAbout'),
      t('relationship.patterns.needsDays'),
    ),
    {
      ...measure(
        t('relationship.patterns.ratingsMood'),
        metrics.ratingWithMood,
        WITH_MOOD,
        t('relationship.patterns.ratingsMoodAbout'),
        ratingsNeeded,
      ),
      barFrom: -1,
    },
    {
      ...measure(
        t('relationship.patterns.ratingsTrust'),
        metrics.ratingWithTrust,
        WITH_TRUST,
        t('relationship.patterns.ratingsTrustAbout'),
        ratingsNeeded,
      ),
      barFrom: -1,
    },
    {
      label: t('relationship.patterns.goals'),
      word: formatCount(metrics.goalsCompleted),
      explanation: t('relationship.patterns.goalsAbout'),
    },
    {
      label: t('relationship.patterns.held'),
      word: formatCount(metrics.policyBlocks),
      explanation: t('relationship.patterns.heldAbout'),
    },
  ];
}

export function Metrics({ metrics }: { metrics: HistoryView['metrics'] }) {
  return (
    <Section title={t('relationship.patterns.title')} description={t('relationship.patterns.about')}>
      <Measures>
        {measuresOf(metrics).map((measure) => (
          <Measure key={measure.label} {...measure} />
        ))}
      </Measures>
    </Section>
  );
}
