import { mentions } from '../../language/intentions.ts';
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
import { type Goal, isDue, isLate, isRipe, statusOf } from './rules/goal.ts';
import { mayRaise } from './rules/policy.ts';
import { obstacleOf } from './rules/reminder-obstacles.ts';
import { checkInText, reasonFor } from './rules/wording.ts';
import type { CheckInNote, CheckInStatus } from './views.ts';

const LOOK_EVERY_MS = 10_000;
/** Long enough to load a built-in model. */
const LONGEST_WRITING_MS = 60_000;
const MESSAGES_READ_FOR_LANGUAGE = 8;

type Whose = Pick<PairKey, 'userId'> & Partial<PairKey>;

/**
 * Messages that the companion sends unasked. Nothing is scheduled: each look asks the gates and the goals afresh and
 * sends one at most, so time that passed unseen brings no burst.
 */
export class CheckIns {
  readonly #context: InitiativeContext;
  readonly #closing = new AbortController();
  #looking: Promise<unknown> = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;

  constructor(context: InitiativeContext) {
    this.#context = context;
  }

  status(userId: string): CheckInStatus {
    const { tables, clock } = this.#context;
    const now = { at: clock.now(), zone: clock.zone() };
    const [settings, sent] = [tables.checkIns.settings(userId), tables.checkIns.sentTo(userId, now.at - REMEMBERED_MS)];
    const unasked = sent.filter(({ isReminder }) => !isReminder);
    const { messageId, sessionId } = unasked.findLast(({ outcome }) => outcome === 'waiting') ?? {};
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
    // A chat says where they were switched off.
    for (const pair of store.pairs.list()) if (pair.userId === userId) events.changed('conversations', pair);
    return this.status(userId);
  }

  /** Sends a reminder that is due, or else a check-in if the gates are open, from any companion or the one that is named. */
  look(whose: Whose): Promise<CheckIn | null> {
    const looked = this.#looking.then(() => this.#look(whose));
    this.#looking = looked.catch(() => undefined);
    return looked;
  }

  async #look({ userId, personaKey }: Whose): Promise<CheckIn | null> {
    const { store, queue, events } = this.#context;
    if (this.#closing.signal.aborted || !store.isOwner || isVisitor(userId)) return null;
    const pairs = store.pairs
      .list()
      .filter((pair) => pair.userId === userId && pair.personaKey === (personaKey ?? pair.personaKey));
    const reasons = pairs.map((pair) => ({ pair, goal: this.#reasonIn(pair) })).filter(({ goal }) => goal);
    const { pair, goal } =
      reasons.find(({ goal }) => goal?.kind === 'reminder') ??
      reasons.find(({ goal }) => goal?.dueAt) ??
      reasons[0] ??
      {};
    if (!pair || !goal) return null;
    const written = await this.#write(pair, goal);
    // It waits for the pair's turn, if one is running, and anything may have changed by then.
    const send = () => store.transaction(() => this.#send(pair, goal.id, written));
    const checkIn = await queue.run(pair, send, { isBackground: true });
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
    const asItWas = goal && {
      ...goal,
      dueAt: sent.dueAt ?? goal.dueAt,
      marks: goal.marks.filter(({ at }) => at <= message.at),
    };
    return {
      reason: asItWas ? reasonFor(asItWas, message) : null,
      isReminder: sent.isReminder === 1,
      isLate: asItWas !== undefined && isLate(asItWas, message.at),
      outcome: sent.outcome,
    };
  }

  /** Whether a message asked for no more check-ins, and they are still off. */
  areStoppedBy({ seq, pairId }: Message): boolean {
    const { store, tables } = this.#context;
    const pair = tables.checkIns.wereStoppedBy(seq) ? store.pairs.byId(pairId) : undefined;
    return pair !== undefined && !tables.checkIns.settings(pair.userId).enabled;
  }

  /** The seqs of the check-ins that quote a message, and so go with it. */
  about(message: Message): number[] {
    return this.#context.tables.checkIns.about(message.seq);
  }

  /** Keeps looking on behalf of whoever is using the app. The timer does not keep the process alive. */
  start(whose: () => Whose): void {
    const look = async () => this.look(whose());
    const report = (error: unknown) => this.#context.log(`check-ins: will look again (${toRapportError(error).code})`);
    this.#timer ??= setInterval(() => look().catch(report), LOOK_EVERY_MS).unref();
  }

  /** The milliseconds until anyone's next reminder, or null if none is set. */
  untilNextReminder(): number | null {
    const now = this.#context.clock.now();
    const waits = this.#context.store.pairs
      .list()
      .flatMap((pair) => storedGoals(this.#context, pair))
      .filter((goal) => goal.kind === 'reminder' && statusOf(goal, now) === 'open')
      .map(({ dueAt }) => Math.max(0, (dueAt ?? now) - now));
    return waits.length > 0 ? Math.min(...waits) : null;
  }

  close(): void {
    clearInterval(this.#timer);
    this.#closing.abort();
  }

  /** A reminder has to say what it is for, so the user's words follow one that does not. */
  async #write(pair: Pair, goal: Goal): Promise<string | null> {
    const { store, memory, writeUnasked } = this.#context;
    const conversationId = goal.source?.sessionId ?? store.conversations.list(pair.id, 1)[0]?.id;
    const latest = conversationId ? store.messages.latest(conversationId, MESSAGES_READ_FOR_LANGUAGE) : [];
    const lastWritten = latest.filter(({ role }) => role === 'user').map(({ text }) => text);
    const signal = AbortSignal.any([this.#closing.signal, AbortSignal.timeout(LONGEST_WRITING_MS)]);
    const text = await writeUnasked(pair, { ...goal, lastWritten }, signal).finally(memory.giveWay());
    return text && goal.kind === 'reminder' && !mentions(text, goal) ? `${text} “${goal.words}”` : text;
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
  #send(pair: Pair, goalId: string, written: string | null): CheckIn | null {
    const { store, tables, clock, personas, ledger, memory } = this.#context;
    const goal = this.#reasonIn(pair);
    if (goal?.id !== goalId) return null;
    const now = { at: clock.now(), zone: clock.zone() };
    const { persona } = personas.get(pair.personaKey);
    const source = goal.source ? store.messages.find(goal.source.messageId) : undefined;
    const conversationId =
      source?.conversationId ??
      (store.conversations.list(pair.id, 1)[0] ?? store.conversations.insert(pair.id, now.at)).id;
    const text = written ?? checkInText(goal, persona, now.at);
    const place = { conversationId, pairId: pair.id, parentSeq: store.tree.leafSeq(conversationId) };
    const message = store.tree.insert({ ...place, ...now, role: 'companion', text });
    store.conversations.touch({ id: conversationId, pairId: pair.id }, now.at);
    tables.checkIns.insert(message, goal, source?.seq ?? null);
    const mark = { at: now.at, messageSeq: message.seq };
    tables.goals.mark(pair.id, goal.id, { ...mark, kind: 'raised' });
    if (goal.dueAt !== null && !goal.repeats) {
      tables.goals.mark(pair.id, goal.id, { ...mark, kind: 'credited' });
      ledger.append(pair, { kind: 'commitment', at: now.at, kept: true }, message.seq);
    }
    memory.noteReply(message);
    const { personaKey, userId } = pair;
    const isSensitive = goal.subject !== null || goal.isHeavy || goal.kind === 'support';
    const about = { name: persona.name, text, reason: reasonFor(goal, now), isSensitive, isLate: isLate(goal, now.at) };
    return { personaKey, userId, sessionId: conversationId, messageId: message.id, ...about };
  }
}
