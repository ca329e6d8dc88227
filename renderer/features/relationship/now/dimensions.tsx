import type { RelationshipView } from '../../../../core/contract.ts';
import { capitalise } from '../../../ui/format.ts';
import { Section } from '../../../ui/page.tsx';
import { Measure, type MeasureProps, Measures } from '../measure.tsx';
import { BONDING, type Scale, wordFor } from '../words.ts';

const INTIMACY: Scale = [[0.05, 'Little shared yet'], [0.3, 'Opening up'], [0.65, 'Personal'], 'Very close'];
const STABILITY: Scale = [[0.25, 'Shaken'], [0.45, 'A little unsettled'], [0.75, 'Steady'], 'Rock solid'];
const TREND: Scale = [[-0.15, 'Heavy'], [0.15, 'Even'], [0.5, 'Pleasant'], 'Sunny'];
const AUTHORITY: Scale = [[0.3, 'Follows your lead'], [0.5, 'Has a say'], 'May challenge you'];
const CARE: Scale = [[0.4, 'Leaves it to you'], [0.7, 'Looks out for you'], 'Takes it to heart'];

function dimensionsOf(view: RelationshipView): MeasureProps[] {
  const scaled = (value: number, scale: Scale) => ({ value, word: wordFor(value, scale) });
  return [
    {
      label: 'Affinity',
      word: capitalise(view.affinityDescriptor),
      value: view.rawAffinity,
      barFrom: -1,
      explanation: 'How much they like you. Warmth raises it and hostility lowers it.',
    },
    {
      label: 'Familiarity',
      word: capitalise(view.familiarityDescriptor),
      value: view.rawFamiliarity,
      explanation: 'How well they know you. It grows as you talk, and never fades.',
    },
    {
      label: 'Intimacy',
      ...scaled(view.intimacy, INTIMACY),
      explanation: 'How much of yourself you have shared with them.',
    },
    {
      label: 'Stability',
      ...scaled(view.stability, STABILITY),
      explanation: 'Kept promises and warm talk raise it. Quarrels lower it; absence never does.',
    },
    {
      label: 'Recent mood',
      ...scaled(view.valenceTrend, TREND),
      barFrom: -1,
      explanation: 'How your last several messages have left them feeling.',
    },
    {
      label: 'Bonding',
      ...scaled(view.bondingCoefficient, BONDING),
      barFrom: null,
      explanation: 'How far each message moves affinity and familiarity.',
    },
    {
      label: 'Role',
      word: capitalise(view.role),
      explanation:
        view.settings.role === null
          ? 'What they are to you. It follows the tier until you choose one.'
          : 'What they are to you, as you chose it.',
    },
    {
      label: 'Authority',
      ...scaled(view.authority, AUTHORITY),
      explanation: 'How far they may steer and challenge you. The role sets it.',
    },
    {
      label: 'Care',
      ...scaled(view.careResponsibility, CARE),
      explanation: 'How far your wellbeing is their concern. The role sets it.',
    },
  ];
}

export function Dimensions({ view }: { view: RelationshipView }) {
  return (
    <Section title="What it is made of" description="Everything they keep track of between you.">
      <Measures>
        {dimensionsOf(view).map((dimension) => (
          <Measure key={dimension.label} {...dimension} />
        ))}
      </Measures>
    </Section>
  );
}
