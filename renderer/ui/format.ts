const DAY_MS = 86_400_000;

// Making a format costs far more than using one.
const TIME = new Intl.DateTimeFormat(undefined, { hour: 'numeric', minute: '2-digit' });
const WEEKDAY = new Intl.DateTimeFormat(undefined, { weekday: 'long' });
const DAY = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'long' });
const DAY_AND_YEAR = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });
const MONTH = new Intl.DateTimeFormat(undefined, { month: 'long', year: 'numeric' });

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
  if (days === 0) return 'Today';
  if (days === 1) return 'Yesterday';
  return days > 1 && days < 7 ? WEEKDAY.format(new Date(at)) : formatDate(at);
}

export const formatMonth = (at: string): string => MONTH.format(new Date(at));
export const formatTime = (at: string): string => TIME.format(new Date(at));

export function formatBytes(bytes: number): string {
  return bytes >= 1e9 ? `${(bytes / 1e9).toFixed(1)} GB` : `${Math.round(bytes / 1e6)} MB`;
}

export function formatDuration(ms: number): string {
  return ms >= 1_000 ? `${(ms / 1_000).toFixed(1)} s` : `${Math.round(ms)} ms`;
}

export const formatCount = (count: number): string => count.toLocaleString('en');
export const countOf = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;
export const formatPercent = (share: number): string => `${Math.round(share * 100)}%`;
export const capitalise = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
