import type { Tier } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';

/** Words for a number, lowest first, each with the value up to which it holds. The last holds for the rest. */
export type Scale = readonly [...(readonly [below: number, word: string])[], string];

export function wordFor(value: number, scale: Scale): string {
  const found = scale.find((step) => typeof step === 'string' || value < step[0]) ?? '';
  return typeof found === 'string' ? found : found[1];
}

export const TIER_MEANINGS: Record<Tier, string> = {
  Stranger: t('relationship.tier.stranger'),
  Associate: t('relationship.tier.associate'),
  Friend: t('relationship.tier.friend'),
  Confidant: t('relationship.tier.confidant'),
};

export const BONDING: Scale = [
  [0.35, t('relationship.word.slow')],
  [0.75, t('relationship.word.steady')],
  [1.25, t('relationship.word.quick')],
  t('relationship.word.veryQuick'),
];
export const VALENCE: Scale = [[-0.25, t('common.low')], [0.25, t('common.even')], t('common.bright')];
export const AROUSAL: Scale = [
  [1 / 3, t('relationship.word.quiet')],
  [2 / 3, t('relationship.word.lively')],
  t('relationship.word.intense'),
];
