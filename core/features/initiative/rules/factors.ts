import { DAY_MS, describeSpan, HOUR_MS } from '../../../language/time.ts';
import { mean } from '../../../platform/numbers.ts';
import type { Persona } from '../../personas/rules/index.ts';
import { type Goal, isDue, ORIGIN_OF, touchedAt } from './goal.ts';
import type { Circumstances } from './policy.ts';

export const FACTORS = [
  'priority',
  'origin',
  'curiosity',
  'persistence',
  'freshness',
  'personality',
  'emotion',
] as const;
export type FactorName = (typeof FACTORS)[number];

export interface Factor {
  name: FactorName;
  weight: number;
  /** From 0 to 1. */
  value: number;
  reason: string;
}

export interface GoalSituation extends Circumstances {
  now: number;
  persona: Pick<Persona, 'values' | 'traits' | 'style'>;
}

const WEIGHTS: Record<FactorName, number> = {
  priority: 0.25,
  origin: 0.2,
  curiosity: 0.15,
  persistence: 0.15,
  freshness: 0.1,
  personality: 0.1,
  emotion: 0.05,
};
const FRESHNESS_HALF_LIFE_MS = 3 * DAY_MS;
const MENTIONS_FOR_FULL_PERSISTENCE = 4;

type Measure = (goal: Goal, situation: GoalSituation) => [value: number, reason: string];

const MEASURES: Record<FactorName, Measure> = {
  priority(goal, { now, isStressed }) {
    if (goal.dueAt !== null) return isDue(goal, now) ? [1, 'Its time has come.'] : [0.5, 'It is still ahead.'];
    if (goal.kind === 'support')
      return isStressed ? [1, 'Things are hard right now.'] : [0.6, 'Things were hard lately.'];
    if (goal.kind === 'thread') return [goal.weight, 'How much the storyline has weighed so far.'];
    return goal.kind === 'aim' ? [0.7, 'You are working toward it.'] : [0.2, 'It can wait.'];
  },
  origin({ kind }) {
    if (ORIGIN_OF[kind] === 'user') return [1, 'You asked for it.'];
    return kind === 'curiosity' ? [0.3, 'It is the companion’s own idea.'] : [0.6, 'It comes from something you said.'];
  },
  curiosity(goal, { now, isStressed }) {
    if (isStressed) return [0, 'Curiosity rests while things are hard.'];
    if (goal.kind === 'curiosity')
      return [goal.weight, `${goal.weight < 1 ? 'Little' : 'Nothing'} is known of this yet.`];
    const hasNews = goal.kind === 'thread' || (goal.kind === 'event' && isDue(goal, now));
    return hasNews ? [0.7, 'How it turned out is not known.'] : [0.2, 'There is little to find out.'];
  },
  persistence({ kind, marks }) {
    if (kind === 'curiosity') return [0, 'You have not spoken of it.'];
    const count = 1 + marks.filter((mark) => mark.kind === 'mentioned').length;
    const times = ['once', 'twice'][count - 1] ?? `${count} times`;
    return [Math.min(1, count / MENTIONS_FOR_FULL_PERSISTENCE), `You have spoken of it ${times}.`];
  },
  freshness(goal, { now }) {
    if (goal.kind === 'curiosity') return [0.5, 'It is neither new nor old.'];
    const ageMs = Math.max(0, now - Math.max(touchedAt(goal), isDue(goal, now) ? (goal.dueAt ?? 0) : 0));
    const reason = ageMs < HOUR_MS ? 'It came up within the hour.' : `It came up ${describeSpan(ageMs)} ago.`;
    return [0.5 ** (ageMs / FRESHNESS_HALF_LIFE_MS), reason];
  },
  personality({ kind }, { persona: { values, traits } }) {
    if (kind === 'curiosity') return [mean([values.exploration, traits.openness]), 'How open and exploring they are.'];
    if (ORIGIN_OF[kind] === 'user') {
      return [
        mean([values.autonomy, traits.conscientiousness]),
        'How diligent they are, and how they value your autonomy.',
      ];
    }
    return kind === 'support'
      ? [values.care, 'How much they value care.']
      : [mean([values.care, values.stability]), 'How much they value care and steadiness.'];
  },
  emotion({ kind }, { isStressed }) {
    if (!isStressed) return [0.5, 'The mood neither helps nor hinders it.'];
    return kind === 'support' ? [1, 'It suits how you feel.'] : [0, 'It does not suit how you feel.'];
  },
};

export function factorsOf(goal: Goal, situation: GoalSituation): Factor[] {
  return FACTORS.map((name) => {
    const [value, reason] = MEASURES[name](goal, situation);
    return { name, weight: WEIGHTS[name], value, reason };
  });
}
