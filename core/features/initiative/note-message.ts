import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  asksForReminder,
  covers,
  type Intention,
  intentionsIn,
  isRescheduling,
  mentions,
  occasionIn,
} from '../../language/intentions.ts';
import { tellsHowItWent } from '../../language/outcomes.ts';
import { subjectsForbiddenIn } from '../../language/subjects.ts';
import { DAY_MS, MINUTE_MS } from '../../language/time.ts';
import type { Reading } from '../../models/small/reading.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { InitiativeContext } from './context.ts';
import { storedGoals } from './current-goals.ts';
import { type Goal, isDue, type MarkKind, statusOf } from './rules/goal.ts';
import { showsStress } from './rules/policy.ts';

const SAME_OCCASION_WITHIN_MS = DAY_MS / 2;

/**
 * Words never grant a consent or change an answer: they can only block a subject that has none. A block is a rule and
 * not a memory, so it is noted during a pause too, and outlives its message.
 */
function noteBlocks({ tables }: InitiativeContext, pair: Pair, { text, at }: Message): void {
  for (const subject of subjectsForbiddenIn(text)) {
    if (!tables.consents.current(pair.id).has(subject)) tables.consents.replace(pair.id, subject, false, at);
  }
}

/** A reminder that is taken for an earlier one is never given, so only the same thing at the same time counts as one. */
function relationOfReminder({ dueAt, repeats }: Intention, words: string, goal: Goal): 'mentioned' | 'told' | null {
  if (goal.kind === 'aim') return asksForReminder(goal.words) && covers(words, goal.words) ? 'told' : null;
  if (goal.kind !== 'reminder' || goal.chosen || !mentions(words, goal)) return null;
  const isSameTime = Math.abs((dueAt ?? 0) - (goal.dueAt ?? 0)) < MINUTE_MS && isDeepStrictEqual(repeats, goal.repeats);
  return isSameTime && covers(goal.words, words) ? 'mentioned' : null;
}

/** How a new goal stands to an earlier one: as the same thing again, as its new date, or not at all. Neither closes it. */
function relation(intention: Intention, words: string, goal: Goal): 'mentioned' | 'told' | null {
  const { kind, dueAt } = intention;
  if (kind === 'reminder') return relationOfReminder(intention, words, goal);
  if (asksForReminder(words) && !covers(goal.words, words)) return null;
  if (goal.kind !== kind || !mentions(words, goal)) return null;
  if (kind === 'event' && occasionIn(words) !== occasionIn(goal.words)) return null;
  if (Math.abs((dueAt ?? 0) - (goal.dueAt ?? 0)) < SAME_OCCASION_WITHIN_MS) return 'mentioned';
  return isRescheduling(words) ? 'told' : null;
}

function noteGoals(context: InitiativeContext, pair: Pair, message: Message, reading: Reading): void {
  const { goals } = context.tables;
  const { text, at, zone, seq: messageSeq } = message;
  const add = (goal: Pick<Intention, 'start' | 'end' | 'dueAt' | 'repeats'> & Pick<Goal, 'kind'>) =>
    goals.insert({ ...goal, id: randomUUID(), pairId: pair.id, messageSeq, title: null, at, zone });
  // A goal that was paused or dismissed stays so when it is spoken of again.
  const known = storedGoals(context, pair).filter(
    (goal) => goal.chosen !== 'done' && statusOf({ ...goal, chosen: null }, at) === 'open',
  );
  const marks = new Map<Goal, MarkKind>();

  if (showsStress(text, reading)) {
    const support = known.find(({ kind }) => kind === 'support');
    if (support) marks.set(support, 'mentioned');
    else add({ kind: 'support', start: 0, end: 0, dueAt: null });
  }
  for (const intention of reading.crisis ? [] : intentionsIn(text, message)) {
    const words = text.slice(intention.start, intention.end);
    const related = known.map((goal) => [goal, relation(intention, words, goal)] as const);
    for (const [goal, kind] of related) if (kind) marks.set(goal, kind);
    if (!related.some(([, kind]) => kind === 'mentioned')) add(intention);
  }
  for (const goal of known) {
    if (goal.kind === 'support' || marks.has(goal) || !mentions(text, goal)) continue;
    marks.set(goal, goal.kind === 'event' && (isDue(goal, at) || tellsHowItWent(text)) ? 'told' : 'mentioned');
  }
  for (const [{ id }, kind] of marks) goals.mark(pair.id, id, { kind, at, messageSeq });
}

/** Finds goals and blocks in a user's message, by local rules. Call it in the transaction that counts the message. */
export function noteGoalsAndBlocks(context: InitiativeContext, pair: Pair, message: Message, reading: Reading): void {
  noteBlocks(context, pair, message);
  if (!context.memory.isPaused(pair)) noteGoals(context, pair, message, reading);
}
