import { Feather, Heart, HeartCrack, type LucideIcon, TrendingDown, TrendingUp } from 'lucide-react';
import type { Moment } from '../../../core/contract.ts';

export function describeMoment({ kind, tier }: Moment): { icon: LucideIcon; title: string } {
  return {
    warmth: { icon: Heart, title: 'A warm moment' },
    hurt: { icon: HeartCrack, title: 'That hurt' },
    disclosure: { icon: Feather, title: 'You opened up' },
    closer: { icon: TrendingUp, title: `Grew to ${tier}` },
    further: { icon: TrendingDown, title: `Fell back to ${tier}` },
  }[kind];
}
