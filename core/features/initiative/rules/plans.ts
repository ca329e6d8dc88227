import type { Persona } from '../../personas/rules/index.ts';
import { type Goal, type GoalKind, hasMark, isDue } from './goal.ts';
import type { Circumstances } from './policy.ts';

export const MANNERS = ['gentle', 'cautious', 'direct', 'easy'] as const;
export type Manner = (typeof MANNERS)[number];

export interface Plan {
  manner: Manner;
  steps: string[];
  /** The index of the step that it has reached. */
  next: number;
}

const DIRECT_FROM = 0.65;

/** The user reads these on the Goals screen, and the model in its prompt. The last step is always the one that asks. */
const STEPS: Record<GoalKind, string[]> = {
  aim: ['Find one small next step together', 'Notice progress when it comes up', 'Now and then, ask how it is going'],
  reminder: ['Hold on to it until the time comes', 'Give the reminder, once'],
  event: ['Until then, offer encouragement if it comes up', 'Ask once how it went'],
  thread: ['Leave room for it to come up', 'Ask what has happened since'],
  support: ['Listen first, and hold back advice', 'Offer one small, restful step', 'Ask once how things are now'],
  curiosity: ['Wait for a lull', 'Ask one light question, and let it go if it is passed over'],
};

const GENTLE_STEPS: Partial<Record<GoalKind, string[]>> = {
  aim: ['Take the pressure off: it can wait', 'Praise any effort, however small', 'Ask about it on a calmer day'],
  event: ['Until then, reassure if it comes up', 'Ask softly how it went, once'],
  thread: ['Leave it be unless it comes up', 'Ask about it on a calmer day'],
};

export function mannerOf({ style }: Pick<Persona, 'style'>, { isStressed, tier }: Circumstances): Manner {
  if (isStressed) return 'gentle';
  if (tier === 'Stranger') return 'cautious';
  return style.directness >= DIRECT_FROM ? 'direct' : 'easy';
}

function progressOf(goal: Goal, now: number, manner: Manner): number {
  if (goal.dueAt !== null) return Number(isDue(goal, now));
  if (goal.kind === 'support') return manner === 'gentle' ? Number(hasMark(goal, 'mentioned')) : 2;
  return goal.kind === 'aim' && manner !== 'gentle' ? Number(hasMark(goal, 'mentioned') || hasMark(goal, 'raised')) : 0;
}

export function planFor(goal: Goal, now: number, manner: Manner): Plan {
  const steps = (manner === 'gentle' && GENTLE_STEPS[goal.kind]) || STEPS[goal.kind];
  return { manner, steps, next: progressOf(goal, now, manner) };
}
