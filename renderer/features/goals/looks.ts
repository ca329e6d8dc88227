import { AlarmClock, BookOpen, CalendarDays, Flag, HandHeart, Lightbulb, type LucideIcon } from 'lucide-react';
import type { FactorName, GoalKind, Manner } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';

export const KIND_LOOKS: Record<GoalKind, { label: string; icon: LucideIcon }> = {
  aim: { label: t('goals.kind.aim'), icon: Flag },
  reminder: { label: t('goals.kind.reminder'), icon: AlarmClock },
  event: { label: t('goals.kind.event'), icon: CalendarDays },
  thread: { label: t('goals.kind.thread'), icon: BookOpen },
  support: { label: t('goals.kind.support'), icon: HandHeart },
  curiosity: { label: t('goals.kind.curiosity'), icon: Lightbulb },
};

export const FACTOR_NAMES: Record<FactorName, string> = {
  priority: t('goals.factor.priority'),
  origin: t('goals.factor.origin'),
  curiosity: t('common.curiosity'),
  persistence: t('goals.factor.persistence'),
  freshness: t('goals.factor.freshness'),
  personality: t('goals.factor.personality'),
  emotion: t('goals.factor.emotion'),
};

export const PLAN_NAMES: Record<Manner, string> = {
  gentle: t('goals.plan.gentle'),
  cautious: t('goals.plan.cautious'),
  direct: t('goals.plan.direct'),
  easy: t('goals.plan.easy'),
};
