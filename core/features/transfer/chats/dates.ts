import { strict as englishDates } from 'chrono-node/en';

/** A number below this is seconds: as milliseconds it would be before April 1973. */
const LEAST_EPOCH_MS = 1e11;
const YEAR_10000_MS = 253_402_300_800_000;
const LONGEST_DATE = 100;

/** Year first, then SillyTavern's `@14h 56m 50s 682ms` with or without spaces, or ISO's time with no zone. */
const LOCAL_TIME = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:\s*@\s*(\d\d?)h\s*(\d\d?)m(?:\s*(\d\d?)s)?(?:\s*(\d{1,3})ms)?)?$/i;
const ISO_TIME = /^(\d{4})-(\d\d)-(\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?$/i;

function isCalendarDay([year = 0, month = 0, day = 0]: number[]): boolean {
  return month >= 1 && month <= 12 && new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
}

function fromText(text: string): number | undefined {
  const iso = ISO_TIME.exec(text);
  if (iso) return isCalendarDay(iso.slice(1).map(Number)) ? Date.parse(text) : undefined;
  const local = LOCAL_TIME.exec(text);
  if (local) {
    const parts = local.slice(1).map((part) => Number(part ?? 0));
    const [year = 0, month = 0, day = 0, hour = 0, minute = 0, second = 0, ms = 0] = parts;
    const isReal = isCalendarDay(parts) && hour < 24 && minute < 60 && second < 60;
    return isReal ? new Date(year, month - 1, day, hour, minute, second, ms).getTime() : undefined;
  }
  // 01/02/2024 is two different days, and nothing in a chat says which.
  const [, first, second] = /^(\d\d?)[./-](\d\d?)[./-]\d/.exec(text) ?? [];
  if (Number(first) <= 12 && Number(second) <= 12 && Number(first) !== Number(second)) return undefined;
  const [found] = englishDates.parse(text.replace(/\s+/g, ' '));
  return found?.start.isCertain('year') && found.start.isCertain('day') ? found.date().getTime() : undefined;
}

/** Milliseconds since the epoch, from any form that chat apps have written. With no zone it is local time. */
export function parseDate(value: unknown): number | undefined {
  const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
  if (text === '' || text.length > LONGEST_DATE) return undefined;
  const number = /^\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
  const at = number === undefined ? fromText(text) : Math.floor(number < LEAST_EPOCH_MS ? number * 1000 : number);
  return at !== undefined && at > 0 && at < YEAR_10000_MS ? at : undefined;
}
