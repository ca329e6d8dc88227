import type { Recurrence } from '../../../language/repeating.ts';
import type { Subject } from '../../../language/subjects.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, type ZonedTime } from '../../../language/time.ts';

export const GOAL_KINDS = ['aim', 'reminder', 'event', 'thread', 'support', 'curiosity'] as const;
export type GoalKind = (typeof GOAL_KINDS)[number];

export const ORIGINS = ['user', 'thread', 'curiosity'] as const;
export const ORIGIN_OF: Record<GoalKind, (typeof ORIGINS)[number]> = {
  aim: 'user',
  reminder: 'user',
  event: 'thread',
  thread: 'thread',
  support: 'thread',
  curiosity: 'curiosity',
};

export const CHOSEN_STATUSES = ['paused', 'done', 'dismissed'] as const;
export type ChosenStatus = (typeof CHOSEN_STATUSES)[number];
export type GoalStatus = ChosenStatus | 'open' | 'lapsed';

/**
 * What one message did to a goal. The user's: `mentioned` it, seems to have `told` all that there was to ask, or, as
 * the model understood it, `finished` or `cancelled` it. The companion's: `raised` it, `asked` for consent, or was
 * `blocked` by the policy. `credited` means that the ledger has counted it.
 */
export type MarkKind = 'mentioned' | 'told' | 'finished' | 'cancelled' | 'raised' | 'asked' | 'blocked' | 'credited';

export interface Mark {
  kind: MarkKind;
  at: number;
  messageSeq: number | null;
}

export interface Goal extends ZonedTime {
  id: string;
  kind: GoalKind;
  /** The user's own, except for support and curiosity. */
  words: string;
  source: { messageId: string; sessionId: string } | null;
  /** When a reminder is wanted, or when an event is over. */
  dueAt: number | null;
  repeats?: Recurrence;
  subject: Subject | null;
  /** Too much to raise with someone who is still a stranger. */
  isHeavy: boolean;
  /** For a thread, its importance; for curiosity, how wide the gap is. */
  weight: number;
  marks: Mark[];
  chosen: ChosenStatus | null;
}

export type Channel = 'chat' | 'check-in';

const LAPSES_AFTER_MS = { dated: 7 * DAY_MS, support: 2 * DAY_MS } as const;
/** How long a goal is left alone after it last came up. A check-in interrupts, so it waits longer. */
const RESTS_MS = {
  aim: { chat: 2 * DAY_MS, 'check-in': 7 * DAY_MS },
  thread: { chat: DAY_MS, 'check-in': 3 * DAY_MS },
  support: { chat: 3 * HOUR_MS, 'check-in': 18 * HOUR_MS },
} as const;
/** A check-in about something longer ago than this would be an echo. */
const STALE_AFTER_MS = 3 * DAY_MS;

export function lastMarkAt({ marks }: Pick<Goal, 'marks'>, ...kinds: MarkKind[]): number {
  return marks.reduce((last, { kind, at }) => (kinds.includes(kind) ? Math.max(last, at) : last), -Infinity);
}

export const hasMark = ({ marks }: Pick<Goal, 'marks'>, wanted: MarkKind): boolean =>
  marks.some(({ kind }) => kind === wanted);

/** When the user last spoke of it. */
export const touchedAt = (goal: Goal): number => Math.max(goal.at, lastMarkAt(goal, 'mentioned'));

export const isDue = ({ dueAt }: Goal, now: number): boolean => dueAt !== null && now >= dueAt;

const LATE_AFTER_MS = 5 * MINUTE_MS;

export const isLate = ({ kind, dueAt }: Goal, now: number): boolean =>
  kind === 'reminder' && now - (dueAt ?? now) > LATE_AFTER_MS;

export function statusOf(goal: Goal, now: number): GoalStatus {
  if (goal.chosen) return goal.chosen;
  const endsWhenRaised = (goal.dueAt !== null && !goal.repeats) || goal.kind === 'support';
  if (hasMark(goal, 'finished') || (endsWhenRaised && hasMark(goal, 'raised'))) return 'done';
  if (hasMark(goal, 'cancelled')) return 'dismissed';
  if (goal.kind === 'reminder') return 'open';
  if (goal.dueAt !== null) return now - goal.dueAt > LAPSES_AFTER_MS.dated ? 'lapsed' : 'open';
  return goal.kind === 'support' && now - touchedAt(goal) > LAPSES_AFTER_MS.support ? 'lapsed' : 'open';
}

/** Whether the time has come for the companion to bring it up. */
export function isRipe(goal: Goal, now: number, channel: Channel): boolean {
  const { kind, dueAt } = goal;
  if (kind === 'curiosity') return channel === 'chat';
  if (kind === 'reminder') return isDue(goal, now);
  if (hasMark(goal, 'told')) return false;
  if (kind === 'event') {
    return isDue(goal, now) && (channel === 'chat' || now - (dueAt ?? now) < STALE_AFTER_MS);
  }
  const [touched, raised] = [touchedAt(goal), lastMarkAt(goal, 'raised')];
  // An aim was asked for, so the chat may return to it. Nothing else is raised twice without a word from the user.
  if (raised > touched && !(kind === 'aim' && channel === 'chat')) return false;
  return now - Math.max(touched, raised) >= RESTS_MS[kind][channel];
}
