import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { intentionsIn, remindersIn } from '../../language/intentions.ts';
import { SUBJECTS, type Subject, subjectsRuledOnIn } from '../../language/subjects.ts';
import type { ZonedTime } from '../../language/time.ts';
import { upcomingIn } from '../../language/upcoming.ts';
import { isoTime } from '../../platform/clock.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { InitiativeContext } from './context.ts';
import { allGoals, situationOf, storedGoals, titleOf } from './current-goals.ts';
import { arbitrate, type Weighed, weigh } from './rules/arbiter.ts';
import { type Goal, hasMark, type MarkKind, ORIGIN_OF, statusOf, touchedAt } from './rules/goal.ts';
import { obstacleOf, type ReminderObstacle, WARNINGS } from './rules/reminder-obstacles.ts';
import { reasonFor } from './rules/wording.ts';
import {
  type AgendaView,
  CONSENT_ANSWERS,
  type ConsentAnswer,
  type ConsentView,
  type GoalChoice,
  type GoalNote,
  type GoalView,
  goalChoiceSchema,
  goalTitleSchema,
  type Schedule,
  scheduleSchema,
} from './views.ts';

const ENDINGS: MarkKind[] = ['finished', 'cancelled'];

function goalView(
  { goal, ...weighed }: Weighed,
  status: GoalView['status'],
  obstacle: ReminderObstacle | null,
  now: ZonedTime,
): GoalView {
  const { id, kind, words: title, source, dueAt, repeats = null, marks } = goal;
  const reopened = { ...goal, chosen: null, marks: marks.filter((mark) => !ENDINGS.includes(mark.kind)) };
  return {
    ...{ id, kind, origin: ORIGIN_OF[kind], title, why: reasonFor(goal, now), source, status },
    datedAt: isoTime(kind === 'aim' ? goal.at : (dueAt ?? touchedAt(goal))),
    warning: obstacle && WARNINGS[obstacle],
    canReopen: statusOf(goal, now.at) !== 'open' && statusOf(reopened, now.at) === 'open',
    dueAt: dueAt === null ? null : isoTime(dueAt),
    repeats,
    ...weighed,
  };
}

/** What the companion is keeping in mind, and the user's say over it. */
export class Goals {
  readonly #context: InitiativeContext;

  constructor(context: InitiativeContext) {
    this.#context = context;
  }

  agenda(pair: Pair): AgendaView {
    const goals = allGoals(this.#context, pair);
    const situation = situationOf(this.#context, pair, goals);
    const now = { at: situation.now, zone: this.#context.clock.zone() };
    const { active, waiting, blocked } = arbitrate(goals, situation);
    const ranked = [...active, ...waiting, ...blocked];
    const rest = goals
      .filter((goal) => !ranked.some((each) => each.goal === goal))
      .map((goal) => weigh(goal, situation));
    const view = (weighed: Weighed) => {
      const status = statusOf(weighed.goal, now.at);
      const place = active.includes(weighed) ? 'active' : weighed.ruling.verdict === 'block' ? 'blocked' : 'waiting';
      return status === 'open'
        ? goalView(weighed, place, obstacleOf(weighed.goal, situation.consents), now)
        : goalView(weighed, status, null, now);
    };
    return { stressed: situation.isStressed, goals: [...ranked, ...rest].map(view), consents: this.consents(pair) };
  }

  /** A title that names a time becomes a reminder or an event, as it would in the chat. */
  add(pair: Pair, input: string): GoalView {
    const { tables, clock } = this.#context;
    const title = validate(goalTitleSchema, input, { name: 'title' }).replace(/\s+/g, ' ').toWellFormed();
    const now = { at: clock.now(), zone: clock.zone() };
    const asked = intentionsIn(title, now);
    // "Call Mum at 5" needs no "remind me" here. "Run every day" is an aim, unless it gives a time of day.
    const timed = upcomingIn(title, now)?.isExact ? remindersIn(title, now) : [];
    const timings = [asked, timed].find(({ length }) => length > 0) ?? [{ kind: 'aim', dueAt: null } as const];
    const typed = { pairId: pair.id, messageSeq: null, start: 0, end: title.length, title, ...now };
    const goals = timings.map((timing) => ({ ...timing, ...typed, id: randomUUID() }));
    for (const goal of goals) tables.goals.insert(goal);
    return this.#changed(pair, goals[0]?.id ?? '');
  }

  /** Sets when a reminder comes, also one that was given or had no time. */
  reschedule(pair: Pair, id: string, input: Schedule): GoalView {
    const { store, tables, clock } = this.#context;
    const { dueAt, repeats } = validate(scheduleSchema, input, { name: 'schedule' });
    if (ORIGIN_OF[this.#get(pair, id).kind] !== 'user')
      throw new RapportError('INVALID_ARGUMENT', 'Only a reminder or a goal of your own can be given a time.');
    if (Date.parse(dueAt) <= clock.now())
      throw new RapportError('INVALID_ARGUMENT', 'That time has passed. Choose one that is still to come.');
    store.transaction(() => {
      tables.goals.schedule(id, { dueAt: Date.parse(dueAt), zone: clock.zone(), repeats: repeats ?? undefined });
      tables.goals.choose(pair.id, id, null);
      for (const kind of [...ENDINGS, 'raised'] as const) tables.goals.unmark(pair.id, id, kind);
    });
    return this.#changed(pair, id);
  }

  notesOn({ seq, pairId }: Message): GoalNote[] {
    const { store, tables, clock } = this.#context;
    const changes = tables.goals.changedBy(seq);
    const pair = changes.length > 0 ? store.pairs.byId(pairId) : undefined;
    const goals = pair ? storedGoals(this.#context, pair, Number.MIN_SAFE_INTEGER) : [];
    return changes.flatMap(({ id, change }) => {
      const goal = goals.find((each) => each.id === id);
      if (!goal) return [];
      const { kind, words: title, dueAt, repeats = null } = goal;
      const state = { isOpen: statusOf(goal, clock.now()) === 'open', lacksTime: obstacleOf(goal, {}) === 'undated' };
      return { id, kind, title, change, repeats, dueAt: dueAt === null ? null : isoTime(dueAt), ...state };
    });
  }

  /** Finishing a goal of one's own is a kept commitment. It counts once, however often the goal is opened again. */
  setStatus(pair: Pair, id: string, input: GoalChoice): GoalView {
    const { store, tables, ledger, clock, events } = this.#context;
    const status = validate(goalChoiceSchema, input, { name: 'status' });
    const goal = this.#get(pair, id);
    const at = clock.now();
    store.transaction(() => {
      tables.goals.choose(pair.id, id, status === 'open' ? null : status);
      for (const kind of status === 'open' ? ENDINGS : []) tables.goals.unmark(pair.id, id, kind);
      if (status !== 'done' || ORIGIN_OF[goal.kind] !== 'user' || hasMark(goal, 'credited')) return;
      tables.goals.mark(pair.id, id, { kind: 'credited', at, messageSeq: null });
      ledger.append(pair, { kind: 'commitment', at, kept: true });
    });
    events.changed('relationship', pair);
    return this.#changed(pair, id);
  }

  /** For forgetting, which erases the check-ins that quote it by itself. */
  erase(id: string): void {
    for (const pair of this.#context.store.pairs.list()) this.#context.tables.goals.delete(pair.id, id);
  }

  /** Erases a goal that was typed in, with the check-ins that quote it. */
  async remove(pair: Pair, id: string): Promise<void> {
    const { store, tables, memory, events, queue } = this.#context;
    const { source, kind } = this.#get(pair, id);
    if (source || kind === 'curiosity') {
      const message =
        'Only a goal that was typed in can be deleted. Dismiss this one, or delete the message behind it.';
      throw new RapportError('INVALID_ARGUMENT', message);
    }
    await queue.run(pair, () =>
      store.transaction(() => {
        const seqs = tables.checkIns.messagesFor(pair.id, id);
        memory.erase(pair, seqs);
        for (const seq of seqs) store.tree.erase(seq);
        tables.goals.delete(pair.id, id);
      }),
    );
    events.changed('goals', pair);
    events.changed('conversations', pair);
    await memory.scrub();
  }

  consents(pair: Pair): ConsentView[] {
    const current = this.#context.tables.consents.current(pair.id);
    return SUBJECTS.map((subject) => {
      const consent = current.get(subject);
      if (!consent) return { subject, answer: 'ask', at: null, source: null };
      const { allowed, at, messageId, sessionId } = consent;
      const source = messageId && sessionId ? { messageId, sessionId } : null;
      return { subject, answer: allowed ? 'allow' : 'block', at: isoTime(at), source };
    });
  }

  /** The subjects whose choice belongs beside a message: those that the user rules on, or that a reply asks leave for. */
  subjectsToChoose({ role, text, seq, pairId }: Message): Subject[] {
    if (role === 'user') return subjectsRuledOnIn(text);
    const { store, tables } = this.#context;
    const goalId = tables.goals.askedIn(seq);
    const pair = goalId && store.pairs.byId(pairId);
    const subject = pair && allGoals(this.#context, pair).find(({ id }) => id === goalId)?.subject;
    return subject ? [subject] : [];
  }

  /** `ask` withdraws a consent or a block. */
  setConsent(pair: Pair, subject: Subject, answer: ConsentAnswer): ConsentView[] {
    const { store, tables, clock, events } = this.#context;
    validate(z.object({ subject: z.enum(SUBJECTS), answer: z.enum(CONSENT_ANSWERS) }), { subject, answer });
    const allowed = answer === 'ask' ? null : answer === 'allow';
    store.transaction(() => tables.consents.replace(pair.id, subject, allowed, clock.now()));
    events.changed('goals', pair);
    return this.consents(pair);
  }

  metrics(pair: Pair): { goalsCompleted: number; policyBlocks: number } {
    const now = this.#context.clock.now();
    const goals = storedGoals(this.#context, pair, Number.MIN_SAFE_INTEGER);
    return {
      goalsCompleted: goals.filter((goal) => statusOf(goal, now) === 'done').length,
      policyBlocks: this.#context.tables.goals.countBlocked(pair.id),
    };
  }

  /** The goals that the messages of a run of ledger entries began or touched. */
  behind(pair: Pair, firstEntryId: number, lastEntryId: number): { id: string; title: string }[] {
    return this.#context.tables.goals.behind(pair.id, firstEntryId, lastEntryId).flatMap((id) => {
      const title = titleOf(this.#context, pair, id);
      return title === null ? [] : [{ id, title }];
    });
  }

  #get(pair: Pair, id: string): Goal {
    const goal = allGoals(this.#context, pair).find((each) => each.id === id);
    if (!goal) throw notFound('goal', id);
    return goal;
  }

  #changed(pair: Pair, id: string): GoalView {
    for (const topic of ['goals', 'conversations'] as const) this.#context.events.changed(topic, pair);
    const view = this.agenda(pair).goals.find((each) => each.id === id);
    if (!view) throw notFound('goal', id);
    return view;
  }
}
