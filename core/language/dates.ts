import { tzOffset } from '@date-fns/tz';
import { casual, type ParsedResult } from 'chrono-node/en';
import { DAY_MS, localDay, MINUTE_MS, type ZonedTime } from './time.ts';

/** From one instant up to, and without, another. */
export interface Span {
  from: number;
  to: number;
}

/** A phrase that names a time. */
export interface DateMention extends Span {
  phrase: string;
  /** Whether its meaning depends on when it was said. */
  isRelative: boolean;
}

/** Dates are looked for in this much of a text, which bounds the cost of a huge one. */
const SEARCHED_CHARACTERS = 4_000;
const RELATIVE =
  /\b(?:yesterday|today|tonight|tomorrow|ago|(?:last|next|this|past) \w+|in (?:an?|\d+|two|three|four|five|six) (?:day|week|month|year)s?)\b/i;
const NAMED =
  /\d{4}|\d\/\d|\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)|(?:mon|tues|wednes|thurs|fri|satur|sun)day/i;
const BARE_YEAR = /\b(?:in|during|of|since) ((?:19|20)\d\d)\b/i;

/** "23 May 2023", in the zone where it was lived. */
export function describeDay({ at, zone }: ZonedTime): string {
  return new Date(at).toLocaleDateString('en-GB', { timeZone: zone, dateStyle: 'long' });
}

/** The span that a result names, on a calendar without a zone. */
function calendarSpan({ text, start }: ParsedResult, yearsBack: number): Span {
  const year = (start.get('year') ?? 0) - yearsBack;
  const month = (start.get('month') ?? 1) - 1;
  const day = Date.UTC(year, month, start.get('day') ?? 1);
  if (/\byears?\b/i.test(text)) return { from: Date.UTC(year, 0), to: Date.UTC(year + 1, 0) };
  if (/\bweek(?:s|end)?\b/i.test(text)) {
    return { from: day - 4 * DAY_MS, to: day + 5 * DAY_MS };
  }
  const namesDay = start.isCertain('day') || start.isCertain('weekday') || RELATIVE.test(text);
  if (namesDay && !/\bmonths?\b/i.test(text)) return { from: day, to: day + DAY_MS };
  return {
    from: Date.UTC(year, month),
    to: Date.UTC(year, month + 1),
  };
}

/** The times that a text names, read at the moment and in the zone of its writing. "In June" is taken as past. */
export function datesIn(text: string, written: ZonedTime): DateMention[] {
  const searched = text.slice(0, SEARCHED_CHARACTERS);
  if (!RELATIVE.test(searched) && !NAMED.test(searched)) return [];
  const offset = tzOffset(written.zone, new Date(written.at));
  const zoned = ({ from, to }: Span) => ({ from: from - offset * MINUTE_MS, to: to - offset * MINUTE_MS });
  const mentions = casual
    .parse(searched, { instant: new Date(written.at), timezone: offset })
    .filter((result) => RELATIVE.test(result.text) || NAMED.test(result.text))
    .map((result): DateMention => {
      const isRelative = RELATIVE.test(result.text);
      const lacksYear = !isRelative && result.start.isCertain('month') && !result.start.isCertain('year');
      const span = calendarSpan(result, lacksYear && zoned(calendarSpan(result, 0)).from > written.at ? 1 : 0);
      return { ...span, ...zoned(span), phrase: result.text, isRelative };
    });
  const year = mentions.length === 0 ? Number(BARE_YEAR.exec(searched)?.[1]) : Number.NaN;
  if (Number.isNaN(year)) return mentions;
  const span = zoned({ from: Date.UTC(year, 0), to: Date.UTC(year + 1, 0) });
  return [{ ...span, phrase: String(year), isRelative: false }];
}

/** The start of the one day that a fact's "yesterday" or "next Friday" meant when it was told. With a capital, it is a title. */
export function dayMeantIn(fact: string, told: ZonedTime): number | null {
  const [day] = datesIn(fact, told).filter(
    ({ isRelative, from, to, phrase }) => isRelative && to - from === DAY_MS && /^\P{Lu}/u.test(phrase),
  );
  return day?.from ?? null;
}

const ORDINALS =
  `first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
  fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third twenty-fourth
  twenty-fifth twenty-sixth twenty-seventh twenty-eighth twenty-ninth thirtieth thirty-first`.split(/\s+/);

const WEEKDAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day,?';
const IN_FIGURES = `(?:${WEEKDAY} (?:the )?|(?<=\\bon )|(?<=\\b(?:on|by|for|to|until|is|me|due) )the )(\\d\\d?)(?:st|nd|rd|th)`;
/** "Reply to the first" names no day, so a word needs a plainer lead than a figure does. */
const IN_WORDS = `(?:${WEEKDAY} |(?<=\\b(?:on|by) ))the (${ORDINALS.join('|').replaceAll('-', '[- ]')})`;
const MONTH = '(?: (?:of )?(the|this|next) month)?';
/** Any other word makes it a count, as in "on the 3rd floor", or gives it a month of its own. */
const ENDS =
  '(?=\\s*(?:$|[.,;:!?)]|\\d\\d?(?::|\\s?[ap]m)|(?:to|at|about|around|that|and|but|so|because|if|for|with|in the|please|thanks|i|we)\\b))';
const DAY_OF_MONTH = new RegExp(`\\b(?:${IN_FIGURES}|${IN_WORDS})\\b${MONTH}${ENDS}`, 'i');
/** Once 31 January has passed, the next 31st is two months on. */
const MONTHS_AHEAD = [0, 1, 2];

/**
 * A sentence with its bare day of the month ("on the 15th") written out, once for each date that it could mean, soonest
 * first. Empty if it has none.
 */
export function withMonths(sentence: string, written: ZonedTime): string[] {
  const [phrase, figure, word = '', which] = DAY_OF_MONTH.exec(sentence) ?? [];
  if (!phrase) return [];
  const day = figure ? Number(figure) : ORDINALS.indexOf(word.toLowerCase().replace(' ', '-')) + 1;
  const today = new Date(localDay(written));
  return (which?.toLowerCase() === 'next' ? [1] : MONTHS_AHEAD)
    .map((ahead) => Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead, day))
    .filter((at) => new Date(at).getUTCDate() === day)
    .map((at) => sentence.replace(DAY_OF_MONTH, describeDay({ at, zone: 'UTC' })));
}
