export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
/** A longer silence ends a sitting. */
export const BREAK_MS = 3 * HOUR_MS;

/** An instant, in milliseconds since the epoch, and the IANA zone in which the user lived it. */
export interface ZonedTime {
  at: number;
  zone: string;
}

/** The calendar day, as YYYY-MM-DD, that an instant fell on in its own zone. */
export function localDay({ at, zone }: ZonedTime): string {
  return new Date(at).toLocaleDateString('sv-SE', { timeZone: zone });
}

/** "Friday 25 December 2026 at 09:05". */
export function describeTime({ at, zone }: ZonedTime): string {
  return new Date(at).toLocaleString('en-GB', { timeZone: zone, dateStyle: 'full', timeStyle: 'short' });
}

const SPANS = [
  ['year', 365 * DAY_MS],
  ['month', 30 * DAY_MS],
  ['week', 7 * DAY_MS],
  ['day', DAY_MS],
  ['hour', HOUR_MS],
] as const;

/** "3 days", in the largest unit that fits. */
export function describeSpan(spanMs: number): string {
  const [unit, unitMs] = SPANS.find(([, length]) => spanMs >= length) ?? ['minute', MINUTE_MS];
  const count = Math.floor(spanMs / unitMs);
  return `${count} ${unit}${count === 1 ? '' : 's'}`;
}
