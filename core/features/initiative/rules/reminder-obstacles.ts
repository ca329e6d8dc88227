import { asksForReminder, intentionsIn, SEARCHED_CHARACTERS } from '../../../language/intentions.ts';
import { type Consents, subjectsIn } from '../../../language/subjects.ts';
import type { ZonedTime } from '../../../language/time.ts';
import { type Goal, hasMark } from './goal.ts';

/** Why a request to be reminded will not be met. */
export type ReminderObstacle = 'unkept' | 'undated' | 'blocked';

/** The user reads these on a goal's card, and the model is given them to pass on. */
export const WARNINGS: Record<ReminderObstacle, string> = {
  unkept: 'No reminder will come: this message is not kept as a goal. Add the reminder on the Goals screen.',
  undated: 'No reminder will come: no time was understood. Ask again with one, such as “on Friday at 6pm”.',
  blocked: 'No reminder will come while you have this subject blocked. Allow it under Goals → Boundaries.',
};

type Request = Pick<Goal, 'kind' | 'words' | 'subject'> & Partial<Pick<Goal, 'marks'>>;

/** Null for a reminder that nothing known stands in the way of, and for a goal that asks for none. */
export function obstacleOf({ kind, words, subject, marks = [] }: Request, consents: Consents): ReminderObstacle | null {
  if (kind === 'aim' && asksForReminder(words)) return hasMark({ marks }, 'told') ? null : 'undated';
  return kind === 'reminder' && subject !== null && consents[subject] === false ? 'blocked' : null;
}

/** The obstacles of the reminders that a message asks for. `isKept` says whether its goals are stored. */
export function obstaclesIn(
  message: ZonedTime & { text: string },
  isKept: boolean,
  consents: Consents,
): ReminderObstacle[] {
  const requests = intentionsIn(message.text, message)
    .map(({ kind, start, end }) => ({ kind, words: message.text.slice(start, end) }))
    .filter(({ kind, words }) => kind !== 'event' && asksForReminder(words));
  if (requests.length === 0) return asksForReminder(message.text.slice(0, SEARCHED_CHARACTERS)) ? ['unkept'] : [];
  const obstacles = requests.map((request) => {
    const obstacle = obstacleOf({ ...request, subject: subjectsIn(request.words)[0] ?? null }, consents);
    return isKept ? obstacle : 'unkept';
  });
  return [...new Set(obstacles.filter((obstacle) => obstacle !== null))];
}
