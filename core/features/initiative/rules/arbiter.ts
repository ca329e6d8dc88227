import { isResting } from './curiosity.ts';
import { type Factor, factorsOf, type Setting } from './factors.ts';
import { type Goal, isDue, ORIGIN_OF, statusOf } from './goal.ts';
import { mannerOf, type Plan, planFor } from './plans.ts';
import { type Ruling, rule } from './policy.ts';

export const MOST_ACTIVE = 3;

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

export function weigh(goal: Goal, setting: Setting): Weighed {
  const factors = factorsOf(goal, setting);
  const score = factors.reduce((sum, { weight, value }) => sum + weight * value, 0);
  const plan = planFor(goal, setting.now, mannerOf(setting.persona, setting));
  return { goal, score, factors, ruling: rule(goal, setting), plan };
}

const isOwn = ({ goal }: Weighed) => Number(ORIGIN_OF[goal.kind] === 'user');
const isBlocked = ({ ruling }: Weighed) => ruling.verdict === 'block';
const ownFirst = (left: Weighed, right: Weighed) => isOwn(right) - isOwn(left) || right.score - left.score;

/** The one question that curiosity puts forward. */
function nextQuestion(open: Weighed[], { now, consents }: Setting): Weighed | undefined {
  const questions = open
    .filter(({ goal }) => goal.kind === 'curiosity')
    .filter(({ goal }) => !isResting(goal, now, goal.subject !== null && consents[goal.subject] === true))
    .sort((left, right) => right.score - left.score);
  return questions.find((question) => !isBlocked(question)) ?? questions[0];
}

/** Ranks the open goals, the user's own first. What cannot wait is sure of a place among the active ones. */
export function arbitrate(goals: Goal[], setting: Setting): Agenda {
  const { now, isStressed } = setting;
  const open = goals.filter((goal) => statusOf(goal, now) === 'open').map((goal) => weigh(goal, setting));
  const question = nextQuestion(open, setting);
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
