import type { Tier } from '../../../core/contract.ts';

/** Words for a number, lowest first, each with the value up to which it holds. The last holds for the rest. */
export type Scale = readonly [...(readonly [below: number, word: string])[], string];

export function wordFor(value: number, scale: Scale): string {
  const found = scale.find((step) => typeof step === 'string' || value < step[0]) ?? '';
  return typeof found === 'string' ? found : found[1];
}

export const TIER_MEANINGS: Record<Tier, string> = {
  Stranger: 'Guarded and polite',
  Associate: 'Friendly, within limits',
  Friend: 'Relaxed and fully themselves',
  Confidant: 'Entirely candid',
};

export const BONDING: Scale = [[0.35, 'Slow'], [0.75, 'Steady'], [1.25, 'Quick'], 'Very quick'];
export const VALENCE: Scale = [[-0.25, 'Low'], [0.25, 'Even'], 'Bright'];
export const AROUSAL: Scale = [[1 / 3, 'Quiet'], [2 / 3, 'Lively'], 'Intense'];
