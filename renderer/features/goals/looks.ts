import { AlarmClock, BookOpen, CalendarDays, Flag, HandHeart, Lightbulb, type LucideIcon } from 'lucide-react';
import type { FactorName, GoalKind, Manner } from '../../../core/contract.ts';

export const KIND_LOOKS: Record<GoalKind, { label: string; icon: LucideIcon }> = {
  aim: { label: 'Your goal', icon: Flag },
  reminder: { label: 'Reminder', icon: AlarmClock },
  event: { label: 'To ask about', icon: CalendarDays },
  thread: { label: 'Open storyline', icon: BookOpen },
  support: { label: 'Support', icon: HandHeart },
  curiosity: { label: 'Curious about', icon: Lightbulb },
};

export const FACTOR_NAMES: Record<FactorName, string> = {
  priority: 'Priority',
  origin: 'Origin',
  curiosity: 'Curiosity',
  persistence: 'Persistence',
  freshness: 'Freshness',
  personality: 'Personality fit',
  emotion: 'Emotion',
};

export const PLAN_NAMES: Record<Manner, string> = {
  gentle: 'A gentle plan',
  cautious: 'A careful plan',
  direct: 'A direct plan',
  easy: 'An easy-going plan',
};
