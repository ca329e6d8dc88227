import { isEnglish, locale, t } from '../language/words.ts';

const DAY_MS = 86_400_000;

// Making a format costs far more than using one.
const TIME = new Intl.DateTimeFormat(locale(), { hour: 'numeric', minute: '2-digit' });
const WEEKDAY = new Intl.DateTimeFormat(locale(), { weekday: 'long' });
const DAY = new Intl.DateTimeFormat(locale(), { day: 'numeric', month: 'long' });
const DAY_AND_YEAR = new Intl.DateTimeFormat(locale(), { dateStyle: 'long' });
const MONTH = new Intl.DateTimeFormat(locale(), { month: 'long', year: 'numeric' });
const COUNT = new Intl.NumberFormat(locale());
const PERCENT = new Intl.NumberFormat(locale(), { style: 'percent' });
const DECIMALS = [0, 1, 2, 3].map(
  (digits) => new Intl.NumberFormat(locale(), { minimumFractionDigits: digits, maximumFractionDigits: digits }),
);

const startOfDay = (date: Date) => new Date(date.getFullYear(), date.getMonth(), date.getDate()).getTime();

/** Calendar days between a time and today, in this computer's zone. */
export function daysAgo(at: string): number {
  return Math.round((startOfDay(new Date()) - startOfDay(new Date(at))) / DAY_MS);
}

/** The day and month, with the year if it is not this one. */
export function formatDate(at: string): string {
  const date = new Date(at);
  return (date.getFullYear() === new Date().getFullYear() ? DAY : DAY_AND_YEAR).format(date);
}

/** "Today", "Yesterday", a weekday within the week, and else the date. */
export function formatDay(at: string): string {
  const days = daysAgo(at);
  if (days === 0) return t('common.today');
  if (days === 1) return t('common.yesterday');
  return days > 1 && days < 7 ? WEEKDAY.format(new Date(at)) : formatDate(at);
}

/** 0 is Sunday. */
export const formatWeekday = (day: number): string => WEEKDAY.format(new Date(2023, 0, 1 + day));
export const formatMonth = (at: string): string => MONTH.format(new Date(at));
export const formatTime = (at: string): string => TIME.format(new Date(at));

export const formatCount = (count: number): string => COUNT.format(count);
export const formatPercent = (share: number): string => PERCENT.format(share);
export const formatDecimal = (value: number, digits: 0 | 1 | 2 | 3 = 2): string =>
  (DECIMALS[digits] ?? COUNT).format(value);

export function formatBytes(bytes: number): string {
  const [unit, size, digits] = bytes >= 1e9 ? (['gigabyte', 1e9, 1] as const) : (['megabyte', 1e6, 0] as const);
  const decimals = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return (bytes / size).toLocaleString(locale(), { style: 'unit', unit, ...decimals });
}

export function formatDuration(ms: number): string {
  return ms >= 1_000 ? `${formatDecimal(ms / 1_000, 1)} s` : `${formatDecimal(ms, 0)} ms`;
}

/** Whole days, or whole weeks from seven days on. */
export function formatDays(ms: number): string {
  const days = Math.floor(ms / DAY_MS);
  const [unit, count] = days >= 7 ? ['week', Math.floor(days / 7)] : ['day', days];
  return count.toLocaleString(locale(), { style: 'unit', unit, unitDisplay: 'long' });
}

export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Only English gives up its capitals inside a sentence: German needs them for its nouns. */
export const midSentence = (text: string): string => (isEnglish() ? text.toLowerCase() : text);

/** "A, B and C". The app's English is British, which has no comma before the last. */
export const formatList = (items: string[]): string =>
  new Intl.ListFormat(isEnglish() ? 'en-GB' : locale()).format(items);

export const quote = (text: string): string => t('common.quoted', { text });
export const formatDayAndTime = (at: string): string =>
  t('common.dayAndTime', { day: formatDay(at), time: formatTime(at) });
