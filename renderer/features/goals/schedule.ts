import type { GoalView, Recurrence } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { formatDate, formatList, formatTime, formatWeekday } from '../../ui/format.ts';

export type Scheduled = Pick<GoalView, 'id' | 'title' | 'dueAt' | 'repeats'>;

export function describeRepeats(repeats: Recurrence | null): string {
  if (!repeats) return t('goals.schedule.once');
  const { unit, every, weekdays } = repeats;
  if (weekdays) return formatList(weekdays.map(formatWeekday));
  return every === 1 ? t(`goals.schedule.each.${unit}`) : t(`goals.schedule.every.${unit}`, { every });
}

/** "3 March at 08:00 · Every day". */
export function describeSchedule({ dueAt, repeats }: Scheduled): string {
  if (!dueAt) return t('goals.note.noTime');
  const time = t('goals.schedule.at', { day: formatDate(dueAt), time: formatTime(dueAt) });
  return repeats ? `${time} · ${describeRepeats(repeats)}` : time;
}
