import { tzOffset } from '@date-fns/tz';
import { casual, type ParsedResult } from 'chrono-node/en';
import { withMonths } from './dates.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, type ZonedTime } from './time.ts';

const NAMES_A_TIME =
  /\b(?:today|tonight|tomorrow|tmrw?|(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:on|this|next) (?:mon|tues?|wed|thur?s?|fri|sat|sun)|weekend|next week|this (?:morning|afternoon|evening)|in \w+(?: \w+){0,2} (?:sec(?:ond)?|min(?:ute)?|hour|hr|day|week|month)s?|in \d+ ?(?:h|hrs?|m|mins?)|at \d\w*|noon|midday|midnight)\b|\d ?[ap]m\b|\d\/\d|\d{4}-\d\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w* \d|\d(?:st|nd|rd|th)? (?:of )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)/i;
const FURTHEST_MS = 366 * DAY_MS;
/** For a time that names only a day or a part of it: the hours at which it begins and by which it is over. */
const HOURS = [
  [/night|evening/i, 19, 23],
  [/afternoon/i, 14, 18],
  [/morning/i, 9, 13],
  [/^/, 9, 18],
] as const;
const USUAL_LENGTH_MS = 2 * HOUR_MS;
/** "At 3" is in the afternoon. */
const EARLIEST_BARE_HOUR = 7;

export interface Upcoming {
  startsAt: number;
  overAt: number;
  /** Whether `startsAt` is a time of day that the sentence gave. */
  isExact: boolean;
}

const isClockOnly = ({ start, text }: ParsedResult) =>
  /^at /i.test(text)
    ? !start.isCertain('day') && !start.isCertain('weekday')
    : /^(?:[\d:. ]+[ap]m|noon|midday)$/i.test(text);

/** Of several days, the one that follows "remind me", or else the last. Its time of day may stand apart from it. */
function spanIn(sentence: string, written: ZonedTime): Upcoming | null {
  if (!NAMES_A_TIME.test(sentence)) return null;
  const offset = tzOffset(written.zone, new Date(written.at));
  const results = casual
    .parse(sentence, { instant: new Date(written.at), timezone: offset }, { forwardDate: true })
    .filter(({ text }) => NAMES_A_TIME.test(text) && !/\b(?:last|ago|yesterday)\b/i.test(text));
  const days = results.filter((each) => !isClockOnly(each));
  const result =
    days.find(({ index }) => /\bremind me (?:on )?$/i.test(sentence.slice(0, index))) ?? days.at(-1) ?? results[0];
  if (!result) return null;
  const { start, text } = result;
  const day = Date.UTC(start.get('year') ?? 0, (start.get('month') ?? 1) - 1, start.get('day') ?? 1);
  // The offset is taken again on that day, since the clocks may have changed by then.
  const instantAt = (hours: number) => {
    const wall = day + Math.round(hours * HOUR_MS);
    return wall - tzOffset(written.zone, new Date(wall - offset * MINUTE_MS)) * MINUTE_MS;
  };
  const clock = start.isCertain('hour') ? result : days.length <= 1 && results.find(isClockOnly);
  if (!clock) {
    const [, from, to] = HOURS.find(([pattern]) => pattern.test(text)) ?? HOURS[3];
    const isNextWeek = /next week/i.test(text) && !start.isCertain('weekday');
    const daysLeft = isNextWeek ? Math.max(0, 5 - (new Date(day).getUTCDay() || 7)) : 0;
    return { startsAt: instantAt(from), overAt: instantAt(to + 24 * daysLeft), isExact: false };
  }
  const part = (unit: 'hour' | 'minute' | 'second') => clock.start.get(unit) ?? 0;
  const isBare = /\bat \d/i.test(clock.text) && !clock.start.isCertain('meridiem');
  const hour = part('hour') + (isBare && part('hour') < EARLIEST_BARE_HOUR ? 12 : 0);
  const hours = hour + part('minute') / 60 + part('second') / 3600;
  // With no day, it is the next time that the clock shows it. The parser may have moved on to tomorrow too soon.
  const sooner = days.length > 0 ? [] : isBare && hour < 12 ? [hours - 24, hours - 12] : [hours - 24];
  const startsAt = sooner.map(instantAt).find((at) => at > written.at) ?? instantAt(hours);
  return { startsAt, overAt: startsAt + USUAL_LENGTH_MS, isExact: true };
}

/** The time to come that a sentence names, read where and when it was written. */
export function upcomingIn(sentence: string, written: ZonedTime): Upcoming | null {
  const readings = withMonths(sentence, written);
  const span =
    readings.map((reading) => spanIn(reading, written)).find((each) => each && each.startsAt > written.at) ??
    spanIn(sentence, written);
  if (!span || span.overAt < written.at - DAY_MS / 2 || span.startsAt > written.at + FURTHEST_MS) return null;
  const soonest = written.at + USUAL_LENGTH_MS;
  const overAt = Math.max(span.overAt, soonest);
  return span.startsAt > written.at ? { ...span, overAt } : { startsAt: soonest, overAt, isExact: false };
}

/** Whether a time that a model wrote has no figure but those of the message. A message in words alone cannot be checked. */
export function keepsToFigures(when: string, message: string): boolean {
  const figuresIn = (text: string) =>
    text
      .normalize('NFKC')
      .match(/\d+/g)
      ?.map((figure) => Number(figure) % 12);
  const given = figuresIn(message);
  // "Halb 8" is 7:30, and "8 y cuarto" is 8:15.
  const [first] = figuresIn(when) ?? [];
  return !given || first === undefined || given.some((figure) => figure === first || figure === (first + 1) % 12);
}
