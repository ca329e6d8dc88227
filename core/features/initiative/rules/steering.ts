import { z } from 'zod';
import { mentions } from '../../../language/intentions.ts';
import type { Consents } from '../../../language/subjects.ts';
import { DAY_MS, HOUR_MS } from '../../../language/time.ts';
import type { Agenda, Weighed } from './arbiter.ts';
import { MANNERS, type Manner, mannerOf } from './arbiter.ts';
import type { GoalSituation } from './factors.ts';
import { GOAL_KINDS, type Goal, isRipe, lastMarkAt } from './goal.ts';
import { mayRaise, VERDICTS } from './policy.ts';
import { obstacleOf, type ReminderObstacle } from './reminder-obstacles.ts';

/** What a reply does with a goal: bears it in mind, brings it up, asks for consent to, or leaves it alone. */
const MOVES = ['mind', 'raise', 'ask', 'hold'] as const;
export type Move = (typeof MOVES)[number];

/** What initiative and care added to one reply. */
export const steeringTraceSchema = z.object({
  stressed: z.boolean(),
  goodbye: z.boolean(),
  manner: z.enum(MANNERS),
  goals: z.array(
    z.object({
      id: z.string(),
      kind: z.enum(GOAL_KINDS),
      /** Null once the goal or its message has gone. A stored trace never holds it. */
      title: z.string().nullable(),
      score: z.number(),
      move: z.enum(MOVES),
      step: z.string(),
      verdict: z.enum(VERDICTS),
      reason: z.string(),
    }),
  ),
});
export type SteeringTrace = z.infer<typeof steeringTraceSchema>;

export interface Steering {
  isStressed: boolean;
  isGoodbye: boolean;
  manner: Manner;
  consents: Consents;
  obstacles: ReminderObstacle[];
  moves: (Weighed & { move: Move; step: string; obstacle: ReminderObstacle | null })[];
}

export interface MessageCues {
  text: string;
  isGoodbye: boolean;
  isCrisis: boolean;
  /** The reply asks how the user has been since a crisis, which nothing need ask again. */
  followsUp: boolean;
  /** The message is small talk, with no question, task or quarrel that the reply has to attend to. */
  isLull: boolean;
  /** The message takes all the reply's attention. */
  isDemanding: boolean;
  /** What stands in the way of the reminders that the message asks for. */
  obstacles: ReminderObstacle[];
}

const BETWEEN_QUESTIONS_MS = 2 * HOUR_MS;
const BETWEEN_REQUESTS_FOR_CONSENT_MS = 14 * DAY_MS;

/** The one goal, if any, that this reply brings up or asks leave to. */
function goalToRaise({ active }: Agenda, goals: Goal[], { now, isStressed }: GoalSituation, cues: MessageCues) {
  const askedLately = ({ subject }: Goal) =>
    goals.some((goal) => goal.subject === subject && now - lastMarkAt(goal, 'asked') < BETWEEN_REQUESTS_FOR_CONSENT_MS);
  const hasPaused = goals.every((goal) => now - lastMarkAt(goal, 'raised', 'asked') >= BETWEEN_QUESTIONS_MS);
  const fitsNow = (goal: Goal) => {
    if (goal.kind === 'reminder') return true;
    if (isStressed || cues.isDemanding) return false;
    const wasJustAllowed = now - lastMarkAt(goal, 'asked') < BETWEEN_QUESTIONS_MS;
    return goal.kind === 'event' || goal.kind === 'support' || wasJustAllowed || (cues.isLull && hasPaused);
  };
  const ready = active.filter(
    ({ goal, ruling }) => isRipe(goal, now, 'chat') && fitsNow(goal) && (mayRaise(ruling) || !askedLately(goal)),
  );
  return ready.find(({ goal }) => goal.dueAt !== null) ?? ready[0];
}

/** Decides what a reply does about the agenda. In a crisis or at a goodbye it brings up no goal. */
export function steer(agenda: Agenda, goals: Goal[], situation: GoalSituation, cues: MessageCues): Steering {
  const { isStressed, consents, persona } = situation;
  const { isGoodbye, isCrisis, obstacles } = cues;
  const bearing = { isStressed, isGoodbye, consents, obstacles, manner: mannerOf(persona, situation) };
  const support = cues.followsUp ? agenda.active.find(({ goal }) => goal.kind === 'support') : undefined;
  if (support)
    return {
      ...bearing,
      moves: [{ ...support, move: 'raise', obstacle: null, step: support.plan.steps.at(-1) ?? '' }],
    };
  if (isCrisis || isGoodbye) return { ...bearing, moves: [] };
  const raised = goalToRaise(agenda, goals, situation, cues);
  const moveFor = (weighed: Weighed): Move => {
    const { goal, ruling, plan } = weighed;
    if (weighed === raised) return mayRaise(ruling) ? 'raise' : 'ask';
    // A model that is shown a question tends to ask it, so a goal whose next step asks is kept out of its sight.
    const isQuiet = plan.next < plan.steps.length - 1 && goal.kind !== 'curiosity' && goal.kind !== 'thread';
    return mayRaise(ruling) && isQuiet && mentions(cues.text, goal) ? 'mind' : 'hold';
  };
  const moves = [...agenda.active, ...agenda.blocked.slice(0, agenda.active.length + 1)].map((weighed) => {
    const [move, { steps, next }] = [moveFor(weighed), weighed.plan];
    const obstacle = move === 'mind' ? obstacleOf(weighed.goal, consents) : null;
    return { ...weighed, move, obstacle, step: steps.at(move === 'raise' ? -1 : next) ?? '' };
  });
  return { ...bearing, moves };
}

export function traceOf({ isStressed, isGoodbye, manner, moves }: Steering): SteeringTrace {
  const goals = moves.map(({ goal: { id, kind, words }, score, move, step, ruling }) => ({
    ...{ id, kind, title: words, score, move, step },
    ...ruling,
  }));
  return { stressed: isStressed, goodbye: isGoodbye, manner, goals };
}

/** The same trace with each goal's title looked up, or left out. */
export function retitled(trace: SteeringTrace, titleOf: (goalId: string) => string | null): SteeringTrace {
  return { ...trace, goals: trace.goals.map((goal) => ({ ...goal, title: titleOf(goal.id) })) };
}
