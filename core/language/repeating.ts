import { TZDate } from '@date-fns/tz';
import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS, type ZonedTime } from './time.ts';

export const recurrenceSchema = z.object({
  unit: z.enum(['minute', 'hour', 'day', 'week', 'month', 'year']),
  every: z.int().min(1).max(1_000),
  /** For days, only these: 0 is Sunday. */
  weekdays: z.array(z.int().min(0).max(6)).min(1).optional(),
});
export type Recurrence = z.infer<typeof recurrenceSchema>;

/** No shorter than the unit ever is, so that counting by it never overshoots. */
const LONGEST_MS = {
  minute: MINUTE_MS,
  hour: HOUR_MS,
  day: DAY_MS + HOUR_MS,
  week: 7 * DAY_MS + HOUR_MS,
  month: 31 * DAY_MS + HOUR_MS,
  year: 366 * DAY_MS,
};

/** Days and longer keep to the clock and the calendar. The 31st is the last day of a shorter month. */
function later({ at, zone }: ZonedTime, unit: Recurrence['unit'], count: number): TZDate {
  if (unit === 'minute' || unit === 'hour') return new TZDate(at + count * LONGEST_MS[unit], zone);
  const date = new TZDate(at, zone);
  const day = date.getDate();
  if (unit === 'day' || unit === 'week') date.setDate(day + count * (unit === 'week' ? 7 : 1));
  else {
    const month = date.getMonth() + count * (unit === 'year' ? 12 : 1);
    date.setMonth(month, Math.min(day, new Date(Date.UTC(date.getFullYear(), month + 1, 0)).getUTCDate()));
  }
  return date;
}

/** The first time after an instant at which something comes that began at `first`. */
export function nextTime(first: ZonedTime, { unit, every, weekdays }: Recurrence, after: number): number {
  const days = unit === 'day' && every === 1 ? weekdays : undefined;
  for (let step = Math.max(0, Math.floor((after - first.at) / (every * LONGEST_MS[unit]))); ; step++) {
    const date = later(first, unit, step * every);
    if (date.getTime() > after && (days?.includes(date.getDay()) ?? true)) return date.getTime();
  }
}
