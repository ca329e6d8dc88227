import type { Affect, Emotion } from '../../../core/contract.ts';
import { clamp, rankOf, type Tier } from '../../../core/contract.ts';

export type FaceMood = Pick<Affect, 'valence' | 'arousal' | 'intensity' | 'leading'>;
export type Charm = 'sparkle' | 'heart' | 'tear' | 'steam';

interface Look {
  /** Added to the smile that valence gives. */
  smile?: number;
  /** How far the mouth opens, from 0 to 1. */
  open?: number;
  /** Added to the eyes' height. */
  wide?: number;
  /** 1 lifts the brows' inner ends, as in worry; −1 knits them. */
  brow?: number;
  blush?: number;
  tiltDegrees?: number;
  /** Whether the eyes close into arcs when the feeling is strong. */
  beams?: boolean;
  charm?: Charm;
}

const LOOK_GROUPS: [Emotion[], Look][] = [
  [['joy', 'amusement'], { open: 0.8, blush: 0.3, beams: true, tiltDegrees: -3 }],
  [['excitement', 'admiration', 'pride'], { open: 0.9, wide: 0.15, blush: 0.2, charm: 'sparkle' }],
  [['love', 'gratitude'], { blush: 0.6, beams: true, tiltDegrees: 5, charm: 'heart' }],
  [['approval', 'optimism', 'relief', 'desire'], { smile: 0.2, blush: 0.15, tiltDegrees: -2 }],
  [['caring'], { smile: -0.1, brow: 0.7, blush: 0.25, tiltDegrees: 6 }],
  [['curiosity', 'realization'], { wide: 0.2, open: 0.15, tiltDegrees: -7 }],
  [['confusion'], { smile: -0.4, brow: 0.5, tiltDegrees: -9 }],
  [['surprise'], { smile: -0.4, open: 1, wide: 0.35, brow: 0.3 }],
  [['sadness', 'grief'], { smile: -0.3, brow: 1, tiltDegrees: 3, charm: 'tear' }],
  [['disappointment', 'remorse'], { smile: -0.3, brow: 0.8, wide: -0.2 }],
  [['fear', 'nervousness'], { brow: 1, wide: 0.25, open: 0.25 }],
  [['embarrassment'], { brow: 0.7, blush: 0.8, tiltDegrees: 6 }],
  [['annoyance', 'disapproval', 'disgust'], { smile: -0.2, brow: -0.7, wide: -0.35 }],
  [['anger'], { smile: -0.3, brow: -1, wide: -0.25, charm: 'steam' }],
];

/** A feeling this strong is shown in full: few companions' moods go much higher. */
const FULL_INTENSITY = 0.45;
const STRONG = 0.6;

export interface Expression extends Required<Omit<Look, 'charm'>> {
  charm: Charm | undefined;
  chroma: number;
  lightness: number;
  breathSeconds: number;
  /** How far each breath lifts it, in percent of its height. */
  bounce: number;
}

/** How a mood looks on a face. Trust warms the resting face, and the cap holds back what is shown. */
export function expressionOf(mood: FaceMood | undefined, tier: Tier, intensityCap: number): Expression {
  const { valence = 0, arousal = 0, intensity = 0, leading = 'neutral' } = mood ?? {};
  const look = LOOK_GROUPS.find(([emotions]) => emotions.includes(leading))?.[1] ?? {};
  const shown = clamp(Math.min(intensity, intensityCap) / FULL_INTENSITY) ** 0.6 * Math.sqrt(intensityCap);
  const [pleasure, energy] = [valence, arousal].map((value) => clamp(value / Math.max(intensity, 0.1), -1) * shown) as [
    number,
    number,
  ];
  const closeness = rankOf(tier) / 3;
  const part = (amount = 0) => amount * shown;
  return {
    smile: clamp((0.52 + 0.3 * closeness) * (1 - shown / 2) + 0.8 * pleasure + part(look.smile), -1),
    open: part(look.open),
    wide: part(look.wide),
    brow: part(look.brow),
    blush: clamp(0.3 + 0.3 * closeness + part(look.blush) + Math.min(0, pleasure) / 3),
    tiltDegrees: part(look.tiltDegrees),
    beams: look.beams === true && shown > STRONG,
    charm: shown > STRONG ? look.charm : undefined,
    chroma: 0.095 + 0.018 * pleasure + 0.01 * closeness,
    lightness: 0.805 + 0.015 * pleasure,
    breathSeconds: 5 - 2.8 * energy,
    bounce: 0.5 + 2.5 * energy * Math.max(0, pleasure),
  };
}
