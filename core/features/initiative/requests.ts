import { randomUUID } from 'node:crypto';
import { LONGEST_GOAL, remindersIn } from '../../language/intentions.ts';
import { keepsToFigures } from '../../language/upcoming.ts';
import type { Message } from '../conversations/index.ts';
import type { HeardRequest, OpenGoal } from '../memory/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { InitiativeContext } from './context.ts';
import { storedGoals } from './current-goals.ts';
import { type Goal, hasMark, statusOf } from './rules/goal.ts';

const openIn = (context: InitiativeContext, pair: Pair): Goal[] =>
  storedGoals(context, pair).filter(
    (goal) => goal.kind !== 'support' && statusOf(goal, context.clock.now()) === 'open',
  );

export function openGoals(context: InitiativeContext, pair: Pair): OpenGoal[] {
  return openIn(context, pair).map(({ id, words, at, source }) => {
    return { id, words, at, sourceSeq: (source && context.store.messages.find(source.messageId)?.seq) ?? null };
  });
}

/** A message that the patterns have read already gets no second goal. */
function add({ tables }: InitiativeContext, pair: Pair, message: Message, { kind, when }: HeardRequest): void {
  const { seq: messageSeq, text, at, zone } = message;
  if (tables.goals.changedBy(messageSeq).some(({ change }) => change === 'set')) return;
  const reminders = keepsToFigures(when, text) ? remindersIn(when, message) : [];
  const words = { messageSeq, start: 0, end: Math.min(text.length, LONGEST_GOAL), title: null };
  for (const timing of kind === 'goal' ? [{ kind: 'aim', dueAt: null } as const] : reminders)
    tables.goals.insert({ ...timing, ...words, id: randomUUID(), pairId: pair.id, at, zone });
}

function end(
  context: InitiativeContext,
  pair: Pair,
  { seq: messageSeq, at }: Message,
  { kind, goalId }: HeardRequest,
): void {
  const { tables, ledger } = context;
  const goal = openIn(context, pair).find(({ id }) => id === goalId);
  // "Took my pills" is about today's only.
  if (!goal || (kind === 'done' && goal.repeats)) return;
  tables.goals.mark(pair.id, goal.id, { kind: kind === 'done' ? 'finished' : 'cancelled', at, messageSeq });
  if (kind !== 'done' || goal.kind !== 'aim' || hasMark(goal, 'credited')) return;
  // A message has one ledger entry, and this one has its own. So the credit stands alone, as after a click.
  tables.goals.mark(pair.id, goal.id, { kind: 'credited', at, messageSeq: null });
  ledger.append(pair, { kind: 'commitment', at, kept: true });
}

function stopCheckIns({ tables }: InitiativeContext, { userId }: Pair, { seq }: Message): void {
  if (tables.checkIns.wereStoppedBy(seq)) return;
  tables.checkIns.saveSettings(userId, { ...tables.checkIns.settings(userId), enabled: false });
  tables.checkIns.noteStop(seq);
}

/** Does what the model heard the user ask for. The chat shows it beside the message, with a way back. */
export function takeRequest(context: InitiativeContext, pair: Pair, message: Message, request: HeardRequest): void {
  const { kind } = request;
  if (kind === 'remind' || kind === 'goal') add(context, pair, message, request);
  else if (kind === 'done' || kind === 'cancel') end(context, pair, message, request);
  else if (kind === 'stop_check_ins') stopCheckIns(context, pair, message);
}
