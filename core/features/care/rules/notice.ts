import { HOUR_MS, localDay, type ZonedTime } from '../../../language/time.ts';

/** Counted by the clock, pauses included, so that no way of using the app stretches it. */
const NOTICE_EVERY_MS = 3 * HOUR_MS;

export function isNoticeDue(last: ZonedTime | undefined, now: ZonedTime): boolean {
  return !last || localDay(last) !== localDay(now) || Math.abs(now.at - last.at) >= NOTICE_EVERY_MS;
}

export const noticeText = (name: string): string =>
  `A reminder: ${name} is an AI, not a person. Take a break whenever you like.`;
