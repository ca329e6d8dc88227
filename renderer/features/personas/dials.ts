import { t } from '../../language/words.ts';
import type { Draft } from './draft.ts';

/** One number of a persona, in plain words. */
export interface Dial {
  /** Its dotted path, as errors spell it. */
  path: string;
  label: string;
  term: string;
  ends: readonly [low: string, high: string];
  max: number;
  read: (draft: Draft) => number;
  write: (draft: Draft, value: number) => Partial<Draft>;
}

type Words = [label: string, term: string, low: string, high: string, max?: number];
type Group = 'config' | 'traits' | 'values' | 'style';

const worded = ([label, term, low, high, max = 1]: Words) => ({ label, term, ends: [low, high] as const, max });

function dial(name: 'adaptability' | 'intensityCap' | 'socialOpenness' | 'trustThreshold', words: Words): Dial {
  return { ...worded(words), path: name, read: (draft) => draft[name], write: (_, value) => ({ [name]: value }) };
}

function dialsIn<Name extends Group>(group: Name, words: Record<keyof Draft[Name] & string, Words>): Dial[] {
  return (Object.keys(words) as (keyof typeof words)[]).map((name) => ({
    ...worded(words[name]),
    path: `${group}.${name}`,
    read: (draft) => Number(draft[group][name]),
    write: (draft, value) => ({ [group]: { ...draft[group], [name]: value } }),
  }));
}

export const DIALS = {
  feelings: [
    ...dialsIn('config', {
      volatility: [
        t('dials.volatility'),
        t('dials.term.volatility'),
        t('dials.volatilityLow'),
        t('dials.volatilityHigh'),
        2,
      ],
      maxDelta: [t('dials.maxDelta'), t('dials.term.maxDelta'), t('dials.maxDeltaLow'), t('dials.maxDeltaHigh')],
      decay: [t('dials.decay'), t('dials.term.decay'), t('dials.decayLow'), t('dials.decayHigh')],
      forgiveness: [
        t('dials.forgiveness'),
        t('dials.term.forgiveness'),
        t('dials.forgivenessLow'),
        t('dials.forgivenessHigh'),
        3,
      ],
    }),
    dial('intensityCap', [
      t('relationship.adjust.cap'),
      t('terms.intensityCap'),
      t('relationship.adjust.keepsIn'),
      t('relationship.adjust.showsAll'),
    ]),
  ],
  bonding: [
    dial('socialOpenness', [t('dials.bond'), t('dials.term.socialOpenness'), t('dials.bondLow'), t('dials.bondHigh')]),
    dial('trustThreshold', [
      t('dials.trust'),
      t('dials.term.trustThreshold'),
      t('dials.trustLow'),
      t('dials.trustHigh'),
    ]),
  ],
  traits: dialsIn('traits', {
    openness: [t('dials.openness'), t('dials.term.openness'), t('dials.opennessLow'), t('dials.opennessHigh')],
    conscientiousness: [t('dials.order'), t('dials.term.conscientiousness'), t('dials.orderLow'), t('dials.orderHigh')],
    extraversion: [t('dials.social'), t('dials.term.extraversion'), t('dials.socialLow'), t('dials.socialHigh')],
    agreeableness: [t('dials.agree'), t('dials.term.agreeableness'), t('dials.agreeLow'), t('dials.agreeHigh')],
    neuroticism: [t('dials.sensitive'), t('dials.term.neuroticism'), t('dials.sensitiveLow'), t('dials.sensitiveHigh')],
  }),
  values: dialsIn('values', {
    care: [t('dials.care'), t('dials.term.care'), t('dials.valueLow'), t('dials.valueHigh')],
    autonomy: [t('dials.autonomy'), t('dials.term.autonomy'), t('dials.valueLow'), t('dials.valueHigh')],
    exploration: [t('dials.exploration'), t('dials.term.exploration'), t('dials.valueLow'), t('dials.valueHigh')],
    stability: [t('dials.stability'), t('dials.term.stability'), t('dials.valueLow'), t('dials.valueHigh')],
  }),
  manner: [
    ...dialsIn('style', {
      directness: [t('dials.direct'), t('terms.axis.directness'), t('dials.directLow'), t('dials.directHigh')],
      warmth: [t('dials.warm'), t('terms.axis.warmth'), t('dials.warmLow'), t('dials.warmHigh')],
      playfulness: [t('dials.playful'), t('terms.axis.playfulness'), t('dials.playfulLow'), t('dials.playfulHigh')],
    }),
    dial('adaptability', [t('dials.adapt'), t('dials.term.adaptability'), t('dials.adaptLow'), t('dials.adaptHigh')]),
  ],
} satisfies Record<string, Dial[]>;
