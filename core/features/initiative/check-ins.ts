import { MINUTE_MS } from '../../language/time.ts';
import { notFound, toRapportError } from '../../platform/errors.ts';
import type { CheckIn } from '../../platform/events.ts';
import { validate } from '../../platform/validate.ts';
import type { Message } from '../conversations/index.ts';
import { isVisitor, type Pair, type PairKey } from '../profiles/index.ts';
import type { InitiativeContext } from './context.ts';
import { allGoals, consentsOf, situationOf, storedGoals } from './current-goals.ts';
import { arbitrate } from './rules/arbiter.ts';
import {
  type CheckInSettings,
  checkInSettingsSchema,
  closedGate,
  LULL_MS,
  REMEMBERED_MS,
  spacingMs,
} from './rules/check-in-gates.ts';
import { type Goal, isDue, isRipe, statusOf } from './rules/goal.ts';
import { mayRaise } from './rules/policy.ts';
import { obstacleOf } from './rules/reminder-obstacles.ts';
import { checkInText, reasonFor } from './rules/wording.ts';
import type { CheckInNote, CheckInStatus } from './views.ts';

const LOOK_EVERY_MS = MINUTE_MS;

/**
 * Messages that the companion sends unasked. Nothing is scheduled: each look asks the gates and the goals afresh and
 * sends one at most, so time that passed unseen brings no burst.
 */
export class CheckIns {
  readonly #context: InitiativeContext;
  #timer: NodeJS.Timeout | undefined;

  constructor(context: InitiativeContext) {
    this.#context = context;
  }

  status(userId: string): CheckInStatus {
    const { tables, clock } = this.#context;
    const now = { at: clock.now(), zone: clock.zone() };
    const [settings, sent] = [tables.checkIns.settings(userId), tables.checkIns.sentTo(userId, now.at - REMEMBERED_MS)];
    const { messageId, sessionId } = sent.findLast(({ outcome }) => outcome === 'waiting') ?? {};
    const unasked = sent.filter(({ isReminder }) => !isReminder);
    return {
      settings,
      heldBy: closedGate(settings, unasked, now),
      spacingMs: spacingMs(unasked),
      unanswered: messageId && sessionId ? { messageId, sessionId } : null,
    };
  }

  configure(userId: string, changes: Partial<CheckInSettings>): CheckInStatus {
    const { store, tables, clock, events } = this.#context;
    const checked = validate(checkInSettingsSchema.partial().strict(), changes, { name: 'settings' });
    const given = Object.fromEntries(Object.entries(checked).filter(([, value]) => value !== undefined));
    store.transaction(() => {
      store.users.ensure(userId, clock.now());
      tables.checkIns.saveSettings(userId, { ...tables.checkIns.settings(userId), ...given });
    });
    events.changed('settings');
    return this.status(userId);
  }

  /** Sends a reminder that is due, or else a check-in if the gates are open, from any companion or the one that is named. */
  async look({ userId, personaKey }: Pick<PairKey, 'userId'> & Partial<PairKey>): Promise<CheckIn | null> {
    const { store, queue, events } = this.#context;
    if (!store.isOwner || isVisitor(userId)) return null;
    const pairs = store.pairs
      .list()
      .filter((pair) => pair.userId === userId && pair.personaKey === (personaKey ?? pair.personaKey));
    const reasons = pairs.map((pair) => ({ pair, goal: this.#reasonIn(pair) })).filter(({ goal }) => goal);
    const pair = (
      reasons.find(({ goal }) => goal?.kind === 'reminder') ??
      reasons.find(({ goal }) => goal?.dueAt) ??
      reasons[0]
    )?.pair;
    // It waits for the pair's turn, if one is running, and anything may have changed by then.
    const checkIn =
      pair && (await queue.run(pair, () => store.transaction(() => this.#send(pair)), { isBackground: true }));
    if (!checkIn) return null;
    for (const topic of ['conversations', 'goals', 'relationship'] as const)
      events.changed(topic, pair, checkIn.sessionId);
    events.emit({ type: 'check-in', ...checkIn });
    return checkIn;
  }

  dismiss(messageId: string): void {
    const { store, tables, events } = this.#context;
    const message = store.messages.find(messageId);
    if (!message || !tables.checkIns.ofMessage(message.seq)) throw notFound('check-in', messageId);
    tables.checkIns.dismiss(message.seq);
    events.changed('conversations', store.pairs.byId(message.pairId), message.conversationId);
  }

  noteOn(message: Message): CheckInNote | null {
    const { store, tables } = this.#context;
    const sent = tables.checkIns.ofMessage(message.seq);
    const pair = sent && store.pairs.byId(message.pairId);
    if (!sent || !pair) return null;
    const isIt = ({ id }: Goal) => id === sent.goalId;
    const goal = storedGoals(this.#context, pair, 0).find(isIt) ?? allGoals(this.#context, pair).find(isIt);
    const asItWas = goal && { ...goal, marks: goal.marks.filter(({ at }) => at <= message.at) };
    return { reason: asItWas ? reasonFor(asItWas, message) : null, outcome: sent.outcome };
  }

  /** The seqs of the check-ins that quote a message, and so go with it. */
  about(message: Message): number[] {
    return this.#context.tables.checkIns.about(message.seq);
  }

  /** Looks once a minute on behalf of whoever is using the app. The timer does not keep the process alive. */
  start(whose: () => Pick<PairKey, 'userId'> & Partial<PairKey>): void {
    const look = async () => this.look(whose());
    const report = (error: unknown) => this.#context.log(`check-ins: will look again (${toRapportError(error).code})`);
    this.#timer ??= setInterval(() => look().catch(report), LOOK_EVERY_MS).unref();
  }

  close(): void {
    clearInterval(this.#timer);
  }

  /** The user asked for it and chose its time, so no gate holds it back. */
  #dueReminder(pair: Pair): Goal | undefined {
    const [now, consents] = [this.#context.clock.now(), consentsOf(this.#context, pair)];
    return storedGoals(this.#context, pair).findLast(
      (goal) =>
        goal.kind === 'reminder' && isDue(goal, now) && statusOf(goal, now) === 'open' && !obstacleOf(goal, consents),
    );
  }

  /** The goal to write about now, if there is one. */
  #reasonIn(pair: Pair): Goal | undefined {
    const reminder = this.#dueReminder(pair);
    if (reminder || this.status(pair.userId).heldBy) return reminder;
    const goals = allGoals(this.#context, pair);
    const situation = situationOf(this.#context, pair, goals);
    const { now, isStressed } = situation;
    const lastAt = this.#context.ledger.state(pair).relationship.lastInteractionAt ?? -Infinity;
    if (isStressed || Math.abs(now - lastAt) < LULL_MS) return undefined;
    const ready = arbitrate(goals, situation)
      .active.filter(({ goal, ruling }) => mayRaise(ruling) && isRipe(goal, now, 'check-in'))
      .map(({ goal }) => goal);
    return ready.find(({ dueAt }) => dueAt !== null) ?? ready[0];
  }

  /** It goes into the conversation that it is about, and so shares that message's branch and fate. */
  #send(pair: Pair): CheckIn | null {
    const { store, tables, clock, personas, ledger, memory } = this.#context;
    const goal = this.#reasonIn(pair);
    if (!goal) return null;
    const now = { at: clock.now(), zone: clock.zone() };
    const { persona } = personas.get(pair.personaKey);
    const source = goal.source ? store.messages.find(goal.source.messageId) : undefined;
    const conversationId =
      source?.conversationId ??
      (store.conversations.list(pair.id, 1)[0] ?? store.conversations.insert(pair.id, now.at)).id;
    const text = checkInText(goal, persona, now.at);
    const place = { conversationId, pairId: pair.id, parentSeq: store.tree.leafSeq(conversationId) };
    const message = store.tree.insert({ ...place, ...now, role: 'companion', text });
    store.conversations.touch({ id: conversationId, pairId: pair.id }, now.at);
    tables.checkIns.insert(message, goal.id, source?.seq ?? null);
    const mark = { at: now.at, messageSeq: message.seq };
    tables.goals.mark(pair.id, goal.id, { ...mark, kind: 'raised' });
    if (goal.dueAt !== null) {
      tables.goals.mark(pair.id, goal.id, { ...mark, kind: 'credited' });
      ledger.append(pair, { kind: 'commitment', at: now.at, kept: true }, message.seq);
    }
    memory.noteReply(message);
    const { personaKey, userId } = pair;
    const isSensitive = goal.subject !== null || goal.isHeavy || goal.kind === 'support';
    const about = { name: persona.name, text, reason: reasonFor(goal, now), isSensitive };
    return { personaKey, userId, sessionId: conversationId, messageId: message.id, ...about };
  }
}
