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
