import type { Persona } from '../../personas/rules/index.ts';
import { isResting } from './curiosity.ts';
import { type Factor, factorsOf, type GoalSituation } from './factors.ts';
import { type Goal, type GoalKind, hasMark, isDue, ORIGIN_OF, statusOf } from './goal.ts';
import type { Circumstances } from './policy.ts';
import { type Ruling, rule } from './policy.ts';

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

function planFor(goal: Goal, now: number, manner: Manner): Plan {
  const steps = (manner === 'gentle' && GENTLE_STEPS[goal.kind]) || STEPS[goal.kind];
  return { manner, steps, next: progressOf(goal, now, manner) };
}

const MOST_ACTIVE = 3;

export interface Weighed {
  goal: Goal;
  score: number;
  factors: Factor[];
  ruling: Ruling;
  plan: Plan;
}

export interface Agenda {
  active: Weighed[];
  waiting: Weighed[];
  blocked: Weighed[];
}

export function weigh(goal: Goal, situation: GoalSituation): Weighed {
  const factors = factorsOf(goal, situation);
  const score = factors.reduce((sum, { weight, value }) => sum + weight * value, 0);
  const plan = planFor(goal, situation.now, mannerOf(situation.persona, situation));
  return { goal, score, factors, ruling: rule(goal, situation), plan };
}

const isOwn = ({ goal }: Weighed) => Number(ORIGIN_OF[goal.kind] === 'user');
const isBlocked = ({ ruling }: Weighed) => ruling.verdict === 'block';
const ownFirst = (left: Weighed, right: Weighed) => isOwn(right) - isOwn(left) || right.score - left.score;

/** The one question that curiosity puts forward. */
function nextQuestion(open: Weighed[], { now, consents }: GoalSituation): Weighed | undefined {
  const questions = open
    .filter(({ goal }) => goal.kind === 'curiosity')
    .filter(({ goal }) => !isResting(goal, now, goal.subject !== null && consents[goal.subject] === true))
    .sort((left, right) => right.score - left.score);
  return questions.find((question) => !isBlocked(question)) ?? questions[0];
}

/** Ranks the open goals, the user's own first. What cannot wait is sure of a place among the active ones. */
export function arbitrate(goals: Goal[], situation: GoalSituation): Agenda {
  const { now, isStressed } = situation;
  const open = goals.filter((goal) => statusOf(goal, now) === 'open').map((goal) => weigh(goal, situation));
  const question = nextQuestion(open, situation);
  const ranked = open.filter((each) => each.goal.kind !== 'curiosity' || each === question).sort(ownFirst);
  const allowed = ranked.filter((each) => !isBlocked(each));
  const urgency = ({ goal, ruling }: Weighed) =>
    isStressed && goal.kind === 'support' ? 3 : Number(isDue(goal, now)) * (ruling.verdict === 'ask' ? 1 : 2);
  const chosen = new Set(allowed.toSorted((left, right) => urgency(right) - urgency(left)).slice(0, MOST_ACTIVE));
  return {
    active: allowed.filter((each) => chosen.has(each)),
    waiting: allowed.filter((each) => !chosen.has(each)),
    blocked: ranked.filter(isBlocked),
  };
}
