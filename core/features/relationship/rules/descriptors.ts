import type { StyleAxis } from '../../personas/rules/index.ts';
import { STYLE_AXES } from '../../personas/rules/index.ts';
import { TIER_WIDTH } from './trust.ts';

type Scale = readonly (readonly [from: number, word: string])[];

const AFFINITY_WORDS: Scale = [
  [0.75, 'deeply connected'],
  [0.45, 'fond'],
  [0.15, 'warm'],
  [-0.1, 'neutral'],
  [-0.3, 'indifferent'],
  [-0.6, 'cold'],
];

const FAMILIARITY_WORDS: Scale = [
  [0.9, 'deeply familiar'],
  [3 * TIER_WIDTH, 'well-known'],
  [2 * TIER_WIDTH, 'familiar'],
  [TIER_WIDTH, 'acquaintance'],
];

const wordFor = (value: number, scale: Scale) => scale.find(([from]) => value >= from)?.[1];

export const affinityWord = (affinity: number): string => wordFor(affinity, AFFINITY_WORDS) ?? 'hostile';
export const familiarityWord = (familiarity: number): string => wordFor(familiarity, FAMILIARITY_WORDS) ?? 'stranger';

const STYLE_DIRECTIONS: Record<StyleAxis, readonly [less: string, more: string]> = {
  directness: ['gentler', 'more direct'],
  warmth: ['more matter-of-fact', 'warmer'],
  playfulness: ['more serious', 'more playful'],
};

export function styleDirection(axis: StyleAxis, shift: number): string {
  return STYLE_DIRECTIONS[axis][shift > 0 ? 1 : 0];
}

/** The axes that a user has moved, each in words such as "a little warmer". */
export function styleWishes(styleShift: Record<StyleAxis, number>): { axis: StyleAxis; words: string }[] {
  return STYLE_AXES.filter((axis) => Math.abs(styleShift[axis]) > 0.01).map((axis) => {
    const degree = Math.abs(styleShift[axis]) > 0.25 ? 'much' : 'a little';
    return { axis, words: `${degree} ${styleDirection(axis, styleShift[axis])}` };
  });
}
