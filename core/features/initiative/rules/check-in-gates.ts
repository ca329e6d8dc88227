import { z } from 'zod';
import { DAY_MS, HOUR_MS, localDay, MINUTE_MS, type ZonedTime } from '../../../language/time.ts';

const timeOfDay = z.string().regex(/^(?:[01]\d|2[0-3]):[0-5]\d$/, 'must be a time of day, such as 22:00');

export const checkInSettingsSchema = z.object({
  enabled: z.boolean(),
  /** Local time. When the two are the same, no hours are quiet. */
  quietFrom: timeOfDay,
  quietUntil: timeOfDay,
  dailyCap: z.int().min(1).max(5),
});
export type CheckInSettings = z.infer<typeof checkInSettingsSchema>;

export const DEFAULT_CHECK_INS: CheckInSettings = {
  enabled: false,
  quietFrom: '22:00',
  quietUntil: '08:00',
  dailyCap: 2,
};

export const GATES = ['off', 'unanswered', 'quiet-hours', 'cap', 'spacing'] as const;
export type Gate = (typeof GATES)[number];

export interface SentCheckIn {
  at: number;
  outcome: 'waiting' | 'answered' | 'dismissed';
}

/** A dismissal is forgotten after this long. */
export const REMEMBERED_MS = 60 * DAY_MS;
const LEAST_SPACING_MS = 3 * HOUR_MS;
const MOST_DOUBLINGS = 4;
/** Someone who wrote this recently is still here, and hears of things in the chat. */
export const LULL_MS = 30 * MINUTE_MS;

/** The least time between two check-ins: a day after one dismissal, and twice as long with each further one. */
export function spacingMs(sent: SentCheckIn[]): number {
  const dismissals = sent.filter(({ outcome }) => outcome === 'dismissed').length;
  return dismissals === 0 ? LEAST_SPACING_MS : DAY_MS * 2 ** Math.min(MOST_DOUBLINGS, dismissals - 1);
}

function isQuiet({ quietFrom, quietUntil }: CheckInSettings, now: ZonedTime): boolean {
  const time = new Date(now.at).toLocaleTimeString('sv-SE', { timeZone: now.zone, timeStyle: 'short' });
  return quietFrom <= quietUntil ? time >= quietFrom && time < quietUntil : time >= quietFrom || time < quietUntil;
}

/** What stops a check-in now, if anything. `sent` covers all of a user's companions. */
export function closedGate(settings: CheckInSettings, sent: SentCheckIn[], now: ZonedTime): Gate | null {
  if (!settings.enabled) return 'off';
  if (sent.some(({ outcome }) => outcome === 'waiting')) return 'unanswered';
  if (isQuiet(settings, now)) return 'quiet-hours';
  const within = (spanMs: number, { at }: SentCheckIn) => Math.abs(now.at - at) < spanMs;
  // The cap also holds for any 24 hours, so that flying east or setting the clock starts no new day.
  const today = sent.filter((each) => within(DAY_MS, each) || localDay({ ...now, at: each.at }) === localDay(now));
  if (today.length >= settings.dailyCap) return 'cap';
  const leastMs = spacingMs(sent);
  return sent.some((each) => within(leastMs, each)) ? 'spacing' : null;
}
