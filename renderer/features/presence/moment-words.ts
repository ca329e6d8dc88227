import { Feather, Heart, HeartCrack, type LucideIcon, TrendingDown, TrendingUp } from 'lucide-react';
import type { Moment } from '../../../core/contract.ts';
import { tierName } from '../../language/terms.ts';
import { t } from '../../language/words.ts';

export function describeMoment({ kind, tier }: Moment): { icon: LucideIcon; title: string } {
  return {
    warmth: { icon: Heart, title: t('presence.moment.warmth') },
    hurt: { icon: HeartCrack, title: t('presence.moment.hurt') },
    disclosure: { icon: Feather, title: t('presence.moment.disclosure') },
    closer: { icon: TrendingUp, title: t('presence.moment.grewTo', { tier: tierName(tier) }) },
    further: { icon: TrendingDown, title: t('presence.moment.fellTo', { tier: tierName(tier) }) },
  }[kind];
}
