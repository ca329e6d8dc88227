import { nextTime, type Recurrence } from './repeating.ts';
import { DAY_MS, type ZonedTime } from './time.ts';
import { upcomingIn } from './upcoming.ts';

export type { Recurrence };

const REPEATS =
  /\b(?:(?:every|each) (?:\w+ )?(?:min(?:ute)?|hour|day|night|morning|afternoon|evening|week(?:day|end)?|fortnight|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thur?s?|fri|sat|sun|\d+(?:st|nd|rd|th))s?|(?:once|twice|times) (?:a|an|per) (?:hour|day|week|month|year)|(?:on|me) (?:week|mon|tues|wednes|thurs|fri|satur|sun)(?:day|end)s|in the (?:morning|afternoon|evening)s|(?:everyday|hourly|daily|nightly|weekly|monthly|yearly|annually|repeating|recurring)(?=\W*$|,| (?:at|on|to|about|that|reminder)\b))\b/i;
const WEEKDAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const DAY = '(?:sun|mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?)(?:days?)?';
const LISTED_DAYS = new RegExp(`\\b(?:every|each|on|me) (?:other )?(${DAY}(?:(?:,| and| to|,? &)? ${DAY})*)\\b`, 'i');
const COUNTS = ['other', 'two', 'three', 'four', 'five', 'six'];
const EVERY =
  /\b(?:every|each|once an?|once per) (?:(\d+|other|two|three|four|five|six|half(?: an)?) )?(min|hour|hr|day|night|morning|afternoon|evening|fortnight|week|month|year|sun|mon|tue|wed|thu|fri|sat|\d+(?:st|nd|rd|th))/i;
const UNITS: [RegExp, Recurrence['unit']][] = [
  [/\bmin/i, 'minute'],
  [/\b(?:hour|hr)/i, 'hour'],
  [/\b(?:week|fortnight)/i, 'week'],
  [/\b(?:month|\d+(?:st|nd|rd|th))/i, 'month'],
  [/\b(?:year|annual)/i, 'year'],
  [/day|daily|night|morning|afternoon|evening/i, 'day'],
];
const CLOCK_TIMES = /\b(?:\d\d?(?:[:.]\d\d)? ?[ap]\.?m\b|\d\d?:\d\d|(?<=\bat )\d\d?\b(?!\w)|noon|midday|midnight)/gi;
const SEVERAL_TIMES = /\b(?:twice|times) (?:an?|per) /i;
const LATE_IN_THE_DAY = /night|evening|afternoon/i;

export const repeats = (words: string): boolean => REPEATS.test(words);

function weekdaysIn(words: string): number[] | undefined {
  if (/\bweekdays?\b/i.test(words)) return [1, 2, 3, 4, 5];
  if (/\bweekends?\b/i.test(words)) return [0, 6];
  const listed = LISTED_DAYS.exec(words)?.[1]?.toLowerCase();
  const days = listed?.match(/sun|mon|tue|wed|thu|fri|sat/g)?.map((day) => WEEKDAYS.indexOf(day));
  const [from = 0, to = 0] = days ?? [];
  return listed?.includes(' to ')
    ? Array.from({ length: ((to - from + 7) % 7) + 1 }, (_, index) => (from + index) % 7)
    : days;
}

function recurrenceIn(words: string): Recurrence | undefined {
  const [, counted = '1', unitWord = REPEATS.exec(words)?.[0] ?? ''] = EVERY.exec(words.toLowerCase()) ?? [];
  if (counted.startsWith('half')) return { unit: 'minute', every: 30 };
  const every = (Number(counted) || Math.max(2, COUNTS.indexOf(counted) + 1)) * (unitWord === 'fortnight' ? 2 : 1);
  const weekdays = weekdaysIn(words);
  if (weekdays) return weekdays.length === 1 ? { unit: 'week', every, weekdays } : { unit: 'day', every: 1, weekdays };
  const unit = UNITS.find(([pattern]) => pattern.test(unitWord))?.[1];
  return unit && every <= 1_000 ? { unit, every } : undefined;
}

/** The first time and the rule of a repeating reminder, once for each time of day that the words give. */
export function recurringIn(words: string, written: ZonedTime): { dueAt: number; repeats: Recurrence }[] {
  const found = recurrenceIn(words);
  const clocks = words.match(CLOCK_TIMES) ?? [];
  const rule = SEVERAL_TIMES.test(words) ? (clocks.length > 1 ? found : undefined) : found;
  if (!rule) return [];
  const { unit, every, weekdays } = rule;
  if (unit === 'minute' || unit === 'hour') return [{ dueAt: nextTime(written, rule, written.at), repeats: rule }];
  const date =
    unit === 'month' || unit === 'year'
      ? upcomingIn(
          words.replace(/ (?:of )?(?:every|each) (?:month|year)/i, '').replace(/\bevery (?=\d)/i, 'on the '),
          written,
        )
      : null;
  const partOfDay = /night|evening|afternoon|morning/i.exec(REPEATS.exec(words)?.[0] ?? '')?.[0] ?? '';
  const times = clocks.map(
    (clock) =>
      `at ${clock}${LATE_IN_THE_DAY.test(partOfDay) && /^[\d:]+$/.test(clock) && Number.parseInt(clock, 10) < 12 ? 'pm' : ''}`,
  );
  return (times.length > 0 ? times : [partOfDay]).flatMap((time) => {
    // Read as of yesterday, "tomorrow" is today, whether or not that time has passed.
    const today = upcomingIn(`tomorrow ${time}`, { ...written, at: written.at - DAY_MS });
    if (!today) return [];
    const daily = { unit: 'day', every: 1, weekdays } as const;
    const dueAt = date?.startsAt ?? nextTime({ ...written, at: today.startsAt }, daily, written.at);
    return [{ dueAt, repeats: unit === 'day' ? rule : { unit, every } }];
  });
}
