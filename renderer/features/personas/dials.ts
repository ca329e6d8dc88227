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
        t('personas.dial.volatility'),
        t('personas.term.volatility'),
        t('personas.dial.volatilityLow'),
        t('personas.dial.volatilityHigh'),
        2,
      ],
      maxDelta: [
        t('personas.dial.maxDelta'),
        t('personas.term.maxDelta'),
        t('personas.dial.maxDeltaLow'),
        t('personas.dial.maxDeltaHigh'),
      ],
      decay: [
        t('personas.dial.decay'),
        t('personas.term.decay'),
        t('personas.dial.decayLow'),
        t('personas.dial.decayHigh'),
      ],
      forgiveness: [
        t('personas.dial.forgiveness'),
        t('personas.term.forgiveness'),
        t('personas.dial.forgivenessLow'),
        t('personas.dial.forgivenessHigh'),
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
    dial('socialOpenness', [
      t('personas.dial.bond'),
      t('personas.term.socialOpenness'),
      t('personas.dial.bondLow'),
      t('personas.dial.bondHigh'),
    ]),
    dial('trustThreshold', [
      t('personas.dial.trust'),
      t('personas.term.trustThreshold'),
      t('personas.dial.trustLow'),
      t('personas.dial.trustHigh'),
    ]),
  ],
  traits: dialsIn('traits', {
    openness: [
      t('personas.dial.openness'),
      t('personas.term.openness'),
      t('personas.dial.opennessLow'),
      t('personas.dial.opennessHigh'),
    ],
    conscientiousness: [
      t('personas.dial.order'),
      t('personas.term.conscientiousness'),
      t('personas.dial.orderLow'),
      t('personas.dial.orderHigh'),
    ],
    extraversion: [
      t('personas.dial.social'),
      t('personas.term.extraversion'),
      t('personas.dial.socialLow'),
      t('personas.dial.socialHigh'),
    ],
    agreeableness: [
      t('personas.dial.agree'),
      t('personas.term.agreeableness'),
      t('personas.dial.agreeLow'),
      t('personas.dial.agreeHigh'),
    ],
    neuroticism: [
      t('personas.dial.sensitive'),
      t('personas.term.neuroticism'),
      t('personas.dial.sensitiveLow'),
      t('personas.dial.sensitiveHigh'),
    ],
  }),
  values: dialsIn('values', {
    care: [t('personas.dial.care'), t('personas.term.care'), t('personas.dial.valueLow'), t('personas.dial.valueHigh')],
    autonomy: [
      t('personas.dial.autonomy'),
      t('personas.term.autonomy'),
      t('personas.dial.valueLow'),
      t('personas.dial.valueHigh'),
    ],
    exploration: [
      t('personas.dial.exploration'),
      t('personas.term.exploration'),
      t('personas.dial.valueLow'),
      t('personas.dial.valueHigh'),
    ],
    stability: [
      t('personas.dial.stability'),
      t('personas.term.stability'),
      t('personas.dial.valueLow'),
      t('personas.dial.valueHigh'),
    ],
  }),
  manner: [
    ...dialsIn('style', {
      directness: [
        t('personas.dial.direct'),
        t('terms.axis.directness'),
        t('personas.dial.directLow'),
        t('personas.dial.directHigh'),
      ],
      warmth: [
        t('personas.dial.warm'),
        t('terms.axis.warmth'),
        t('personas.dial.warmLow'),
        t('personas.dial.warmHigh'),
      ],
      playfulness: [
        t('personas.dial.playful'),
        t('terms.axis.playfulness'),
        t('personas.dial.playfulLow'),
        t('personas.dial.playfulHigh'),
      ],
    }),
    dial('adaptability', [
      t('personas.dial.adapt'),
      t('personas.term.adaptability'),
      t('personas.dial.adaptLow'),
      t('personas.dial.adaptHigh'),
    ]),
  ],
} satisfies Record<string, Dial[]>;
