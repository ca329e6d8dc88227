import type { HistoryView } from '../../../../core/contract.ts';
import { Section } from '../../../ui/page.tsx';
import { Measure, type MeasureProps, Measures } from '../measure.tsx';
import { type Scale, wordFor } from '../words.ts';

const SWINGS: Scale = [[0.1, 'Gentle'], [0.25, 'Noticeable'], 'Wide'];
const EXTREMES: Scale = [[0.001, 'Never'], [0.1, 'Rarely'], [0.3, 'Now and then'], 'Often'];
const STEADINESS: Scale = [[0.5, 'Up and down'], [0.8, 'Mostly steady'], 'Steady'];
const WITH_MOOD: Scale = [[-0.2, 'Better in low spirits'], [0.2, 'No clear link'], 'Better in high spirits'];
const WITH_TRUST: Scale = [[-0.2, 'Better at low trust'], [0.2, 'No clear link'], 'Better at high trust'];

function measuresOf(metrics: HistoryView['metrics']): MeasureProps[] {
  const measure = (label: string, value: number | null, scale: Scale, explanation: string, needed: string) =>
    value === null
      ? { label, word: 'Too soon to say', explanation: `${explanation} ${needed}` }
      : { label, word: wordFor(value, scale), explanation, value };
  const missing = metrics.ratingsNeeded - metrics.ratings;
  const ratingsNeeded =
    missing > 0
      ? `Give ${missing} more ${missing === 1 ? 'reply' : 'replies'} a thumb up or down.`
      : 'It needs thumbs both up and down, given while mood and trust varied.';
  return [
    measure(
      'Mood swings',
      metrics.volatility,
      SWINGS,
      'How far their mood moves from one message to the next.',
      'It needs two messages.',
    ),
    measure(
      'Very strong feelings',
      metrics.shareInExtremes,
      EXTREMES,
      'How often a feeling is near its limit.',
      'It needs one message.',
    ),
    measure(
      'Trust from day to day',
      metrics.trustStability,
      STEADINESS,
      'How evenly trust has changed.',
      'It needs three days of talk.',
    ),
    {
      ...measure(
        'Your ratings and their mood',
        metrics.ratingWithMood,
        WITH_MOOD,
        'Whether you like replies more in some moods.',
        ratingsNeeded,
      ),
      barFrom: -1,
    },
    {
      ...measure(
        'Your ratings and trust',
        metrics.ratingWithTrust,
        WITH_TRUST,
        'Whether you like replies more as trust grows.',
        ratingsNeeded,
      ),
      barFrom: -1,
    },
    {
      label: 'Goals completed',
      word: String(metrics.goalsCompleted),
      explanation: 'Goals that you finished, and things that they followed up.',
    },
    {
      label: 'Held back',
      word: String(metrics.policyBlocks),
      explanation: 'Goals that a boundary kept out of a reply.',
    },
  ];
}

export function Metrics({ metrics }: { metrics: HistoryView['metrics'] }) {
  return (
    <Section title="Patterns" description="Worked out from your recent messages. None is a score to beat.">
      <Measures>
        {measuresOf(metrics).map((measure) => (
          <Measure key={measure.label} {...measure} />
        ))}
      </Measures>
    </Section>
  );
}
