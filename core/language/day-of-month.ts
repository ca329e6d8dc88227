import { describeDay } from './dates.ts';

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
 * first. Empty if it has none. `wallNow` is the local time, as if that were UTC.
 */
export function withMonths(sentence: string, wallNow: number): string[] {
  const [phrase, figure, word = '', which] = DAY_OF_MONTH.exec(sentence) ?? [];
  if (!phrase) return [];
  const day = figure ? Number(figure) : ORDINALS.indexOf(word.toLowerCase().replace(' ', '-')) + 1;
  const today = new Date(wallNow);
  return (which?.toLowerCase() === 'next' ? [1] : MONTHS_AHEAD)
    .map((ahead) => Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + ahead, day))
    .filter((at) => new Date(at).getUTCDate() === day)
    .map((at) => sentence.replace(DAY_OF_MONTH, describeDay({ at, zone: 'UTC' })));
}
