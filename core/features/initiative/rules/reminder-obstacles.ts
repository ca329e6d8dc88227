import { MINUTE_MS, type ZonedTime } from '../../../language/time.ts';
import { type CheckInSettings, closedGate, type Gate, type SentCheckIn } from './check-in-gates.ts';
import type { Goal } from './goal.ts';
import { asksForReminder, intentionsIn, repeats, SEARCHED_CHARACTERS } from './intentions.ts';
import { type Consents, subjectsIn } from './subjects.ts';

/** Why a request to be reminded will not be met on time. */
export type ReminderObstacle = 'unkept' | 'repeating' | 'undated' | 'blocked' | Gate;

/** What decides whether a reminder gets through. */
export interface Delivery {
  now: number;
  zone: string;
  consents: Consents;
  checkIns: { settings: CheckInSettings; sent: SentCheckIn[] };
}

/** The user reads these on a goal's card, and the model is given them to pass on. */
export const WARNINGS: Record<ReminderObstacle, string> = {
  unkept: 'No reminder will come: this message is not kept as a goal. Add the reminder on the Goals screen.',
  repeating:
    'No reminder will come: repeating reminders are not supported. Ask for one at a time, or set an alarm on your phone.',
  undated: 'No reminder will come: no time was understood. Ask again with one, such as “on Friday at 6pm”.',
  blocked: 'No reminder will come while you have this subject blocked. Allow it under Goals → Boundaries.',
  off: 'Check-ins are off, so this reminder will not come until you next write after its time. Switch them on in Settings → Care.',
  unanswered: 'This reminder will not come while an earlier check-in is unanswered. Answer or dismiss that one.',
  'quiet-hours': 'This reminder will be late, because of your quiet hours. Change them in Settings → Care.',
  cap: 'This reminder will be late: the daily limit of check-ins is reached. Raise it in Settings → Care.',
  spacing: 'This reminder missed its time, and waits because a check-in came lately. Write in the chat to get it now.',
};

/** Long enough for a few looks, and too short for a backlog to build up. */
export const ON_TIME_MS = 5 * MINUTE_MS;

type Request = Pick<Goal, 'kind' | 'words' | 'dueAt' | 'subject'>;

/** The user chose a reminder's time, so at that time it does not wait for the spacing between check-ins. */
export function passes(gate: Gate | null, { kind, dueAt }: Pick<Goal, 'kind' | 'dueAt'>, now: number): boolean {
  return gate === null || (gate === 'spacing' && kind === 'reminder' && dueAt !== null && now - dueAt < ON_TIME_MS);
}

/** Null for a reminder that nothing known stands in the way of, and for a goal that asks for none. */
export function obstacleOf(request: Request, { now, zone, consents, checkIns }: Delivery): ReminderObstacle | null {
  const { kind, words, dueAt, subject } = request;
  if (kind === 'aim' && asksForReminder(words)) return repeats(words) ? 'repeating' : 'undated';
  if (kind !== 'reminder' || dueAt === null) return null;
  if (subject !== null && consents[subject] === false) return 'blocked';
  const at = Math.max(now, dueAt);
  const gate = closedGate(checkIns.settings, checkIns.sent, { at, zone });
  return passes(gate, request, at) ? null : gate;
}

/** The obstacles of the reminders that a message asks for. `isKept` says whether its goals are stored. */
export function obstaclesIn(
  message: ZonedTime & { text: string },
  isKept: boolean,
  delivery: Delivery,
): ReminderObstacle[] {
  const requests = intentionsIn(message.text, message)
    .map(({ kind, dueAt, start, end }) => ({ kind, dueAt, words: message.text.slice(start, end) }))
    .filter(({ kind, words }) => kind !== 'event' && asksForReminder(words));
  if (requests.length === 0) return asksForReminder(message.text.slice(0, SEARCHED_CHARACTERS)) ? ['unkept'] : [];
  const obstacles = requests.map((request) => {
    const obstacle = obstacleOf({ ...request, subject: subjectsIn(request.words)[0] ?? null }, delivery);
    return isKept || obstacle === 'repeating' ? obstacle : 'unkept';
  });
  return [...new Set(obstacles.filter((obstacle) => obstacle !== null))];
}
