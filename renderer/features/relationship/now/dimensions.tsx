import type { RelationshipView } from '../../../../core/contract.ts';
import { affinityName, familiarityName, roleName } from '../../../language/terms.ts';
import { t } from '../../../language/words.ts';
import { capitalise } from '../../../ui/format.ts';
import { Section } from '../../../ui/page.tsx';
import { Measure, type MeasureProps, Measures } from '../measure.tsx';
import { BONDING, type Scale, wordFor } from '../words.ts';

const INTIMACY: Scale = [
  [0.05, t('relationship.word.littleShared')],
  [0.3, t('relationship.word.openingUp')],
  [0.65, t('relationship.word.personal')],
  t('relationship.word.veryClose'),
];
const STABILITY: Scale = [
  [0.25, t('relationship.word.shaken')],
  [0.45, t('relationship.word.unsettled')],
  [0.75, t('relationship.word.steady')],
  t('relationship.word.solid'),
];
const TREND: Scale = [
  [-0.15, t('relationship.word.heavy')],
  [0.15, t('common.even')],
  [0.5, t('relationship.word.pleasant')],
  t('relationship.word.sunny'),
];
const AUTHORITY: Scale = [
  [0.3, t('relationship.word.follows')],
  [0.5, t('relationship.word.hasSay')],
  t('relationship.word.challenges'),
];
const CARE: Scale = [
  [0.4, t('relationship.word.leavesIt')],
  [0.7, t('relationship.word.looksOut')],
  t('relationship.word.takesToHeart'),
];

function dimensionsOf(view: RelationshipView): MeasureProps[] {
  const scaled = (value: number, scale: Scale) => ({ value, word: wordFor(value, scale) });
  return [
    {
      label: t('common.affinity'),
      word: capitalise(affinityName(view.affinityDescriptor)),
      value: view.rawAffinity,
      barFrom: -1,
      explanation: t('relationship.parts.affinity'),
    },
    {
      label: t('common.familiarity'),
      word: capitalise(familiarityName(view.familiarityDescriptor)),
      value: view.rawFamiliarity,
      explanation: t('relationship.parts.familiarity'),
    },
    {
      label: t('relationship.parts.intimacy'),
      ...scaled(view.intimacy, INTIMACY),
      explanation: t('relationship.parts.intimacyAbout'),
    },
    {
      label: t('relationship.parts.stability'),
      ...scaled(view.stability, STABILITY),
      explanation: t('relationship.parts.stabilityAbout'),
    },
    {
      label: t('relationship.parts.mood'),
      ...scaled(view.valenceTrend, TREND),
      barFrom: -1,
      explanation: t('relationship.parts.moodAbout'),
    },
    {
      label: t('relationship.parts.bonding'),
      ...scaled(view.bondingCoefficient, BONDING),
      barFrom: null,
      explanation: t('relationship.parts.bondingAbout'),
    },
    {
      label: t('relationship.parts.role'),
      word: capitalise(roleName(view.role)),
      explanation:
        view.settings.role === null ? t('relationship.parts.roleByTier') : t('relationship.parts.roleChosen'),
    },
    {
      label: t('relationship.parts.authority'),
      ...scaled(view.authority, AUTHORITY),
      explanation: t('relationship.parts.authorityAbout'),
    },
    {
      label: t('relationship.parts.care'),
      ...scaled(view.careResponsibility, CARE),
      explanation: t('relationship.parts.careAbout'),
    },
  ];
}

export function Dimensions({ view }: { view: RelationshipView }) {
  return (
    <Section title={t('relationship.parts.title')} description={t('relationship.parts.about')}>
      <Measures>
        {dimensionsOf(view).map((dimension) => (
          <Measure key={dimension.label} {...dimension} />
        ))}
      </Measures>
    </Section>
  );
}
