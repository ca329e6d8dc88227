import { describeDay } from '../../../language/dates.ts';
import { eventIn, isSolemn, occasionIn } from '../../../language/intentions.ts';
import { DAY_MS, localDay, type ZonedTime } from '../../../language/time.ts';
import { upcomingIn } from '../../../language/upcoming.ts';
import type { Persona } from '../../personas/rules/index.ts';
import { type Goal, isLate, touchedAt } from './goal.ts';

export const SUPPORT_WORDS = 'Be there for you through a hard stretch';

const PLAYFUL_FROM = 0.7;

/** "today", "yesterday", "on Friday", or the date. */
function dayInWords(at: number, now: ZonedTime): string {
  const then = { at, zone: now.zone };
  const days = Math.round((Date.parse(localDay(then)) - Date.parse(localDay(now))) / DAY_MS);
  const weekday = new Date(at).toLocaleDateString('en-GB', { timeZone: now.zone, weekday: 'long' });
  return ['yesterday', 'today', 'tomorrow'][days + 1] ?? `on ${Math.abs(days) < 7 ? weekday : describeDay(then)}`;
}

/** "6 pm" or "6:30 pm". */
function timeInWords(at: number, { zone }: ZonedTime): string {
  const time = new Date(at).toLocaleTimeString('en-US', { timeZone: zone, timeStyle: 'short' });
  return time.replace(':00', '').replace(/\s/, ' ').toLowerCase();
}

const momentInWords = (at: number, now: ZonedTime) => `${dayInWords(at, now)} at ${timeInWords(at, now)}`;

/** Only the time at which a goal falls due is stored, so its words are read again for the time that the user gave. */
function reminderReason(goal: Goal, now: ZonedTime): string {
  const at = goal.dueAt ?? goal.at;
  const read = upcomingIn(goal.words, goal);
  return read?.isExact || read?.startsAt !== at
    ? `You asked for a reminder ${momentInWords(at, now)}.`
    : `You asked for a reminder ${dayInWords(at, now)}, and it was set for ${timeInWords(at, now)}.`;
}

/** Why the companion has a goal, or checked in about it. */
export function reasonFor(goal: Goal, now: ZonedTime): string {
  const { kind, dueAt, words, source } = goal;
  const day = dayInWords(dueAt ?? touchedAt(goal), now);
  if (kind === 'reminder') return reminderReason(goal, now);
  if (kind === 'event') {
    const event = eventIn(words, goal);
    const when = event?.isExact ? momentInWords(event.startsAt, now) : day;
    const occasion = occasionIn(words);
    const isOver = (dueAt ?? 0) <= now.at;
    const verb = occasion?.endsWith('s') ? ['are', 'were'] : ['is', 'was'];
    return `You said ${occasion ? `the ${occasion}` : 'this'} ${verb[Number(isOver)]} ${when}.`;
  }
  return {
    aim: `You ${source ? 'set this goal' : 'added this goal'} ${dayInWords(goal.at, now)}.`,
    thread: `You last spoke of this ${day}, and it was still open.`,
    support: `Things sounded hard ${day}.`,
    curiosity: 'You have said little or nothing about this.',
  }[kind];
}

function question(goal: Goal, isPlayful: boolean, now: number): string {
  const { kind, words } = goal;
  const occasion = kind === 'event' ? occasionIn(words) : null;
  if (occasion && isSolemn(occasion)) return `How are you doing after the ${occasion}?`;
  if (occasion) return isPlayful ? `So, how did the ${occasion} go?` : `How did the ${occasion} go?`;
  if (kind === 'support') return 'It sounded like a lot, last time. How are you doing now?';
  if (kind === 'reminder') return `Here is the reminder you asked for${isLate(goal, now) ? ', late' : ''}: “${words}”`;
  return `You told me: “${words}” ${kind === 'event' ? 'How did it go?' : 'How is that going?'}`;
}

/** For when no model answers. */
export function checkInText(
  goal: Goal,
  { style, resonance }: Pick<Persona, 'style' | 'resonance'>,
  now: number,
): string {
  const closing = goal.kind === 'reminder' ? '' : ' No rush to answer.';
  const text = `${question(goal, style.playfulness >= PLAYFUL_FROM, now)}${closing}`;
  const inLowerCase = text.replace(/“.*”|[A-Z]/gs, (found) => (found.length > 1 ? found : found.toLowerCase()));
  return resonance.styles.includes('casual') ? inLowerCase : text;
}
