import { mentions } from '../../language/intentions.ts';
import { topicsOf } from '../../language/small-talk.ts';
import type { Reading } from '../../models/small/reading.ts';
import { type Concern, isOpen } from '../care/index.ts';
import type { Message } from '../conversations/index.ts';
import type { HeardRequest, OpenGoal } from '../memory/index.ts';
import type { Persona } from '../personas/index.ts';
import { isVisitor, type Pair } from '../profiles/index.ts';
import { type MindState, tierIn } from '../relationship/index.ts';
import { CheckIns } from './check-ins.ts';
import type { InitiativeContext, InitiativeParts } from './context.ts';
import { initiativeTables } from './context.ts';
import { allGoals, consentsOf, titleOf } from './current-goals.ts';
import { Goals } from './goals.ts';
import { noteGoalsAndBlocks } from './note-message.ts';
import { openGoals, takeRequest } from './requests.ts';
import { arbitrate } from './rules/arbiter.ts';
import { hasMark, type MarkKind } from './rules/goal.ts';
import { isUnderStress, showsStress } from './rules/policy.ts';
import { obstaclesIn } from './rules/reminder-obstacles.ts';
import { type MessageCues, type Steering, steer } from './rules/steering.ts';

/** The companion asks nothing of its own in the first few exchanges. */
const INTERACTIONS_BEFORE_QUESTIONS = 3;
const LONGEST_LULL_CHARACTERS = 160;
/** With more, the message has a subject of its own, which a question of the companion's would brush aside. */
const MOST_TOPICS_IN_A_LULL = 1;

/** As much of a turn as steering needs. */
export interface TurnToSteer {
  pair: Pair | null;
  conversationId: string | null;
  persona: Persona;
  state: MindState;
  message: { seq: number; text: string };
  percept: { reading: Reading; concern: Concern | null };
}

function cuesOf({
  state,
  message: { text },
  percept: { reading, concern },
}: TurnToSteer): Omit<MessageCues, 'obstacles'> {
  const isDemanding = reading.route === 'COMPLEX' || reading.stance === 'hostile';
  const isLight =
    ['neutral', 'warm'].includes(reading.stance) &&
    text.length <= LONGEST_LULL_CHARACTERS &&
    topicsOf(text).length <= MOST_TOPICS_IN_A_LULL;
  return {
    text,
    isCrisis: concern !== null,
    followsUp: concern?.phase === 'followUp',
    // "Goodbye" in a crisis must not be waved off.
    isGoodbye: reading.goodbye && !isOpen(concern),
    isDemanding,
    isLull: isLight && !text.includes('?') && state.relationship.interactions >= INTERACTIONS_BEFORE_QUESTIONS,
  };
}

/** What turns ask of goals, curiosity and the policy. A turn waits for no model here. */
export class Initiative {
  readonly goals: Goals;
  readonly checkIns: CheckIns;
  readonly #context: InitiativeContext;

  constructor(parts: InitiativeParts) {
    this.#context = { ...parts, tables: initiativeTables(parts.store.database) };
    this.goals = new Goals(this.#context);
    this.checkIns = new CheckIns(this.#context);
  }

  /** Call in the transaction that counts a user's message. */
  noteMessage(pair: Pair, message: Message, reading: Reading): void {
    noteGoalsAndBlocks(this.#context, pair, message, reading);
  }

  openGoals(pair: Pair): OpenGoal[] {
    return openGoals(this.#context, pair);
  }

  take(pair: Pair, message: Message, request: HeardRequest): void {
    takeRequest(this.#context, pair, message, request);
  }

  /** A chat that is not stored has no goals, since nothing could record that one was raised. The policy still holds. */
  steer(turn: TurnToSteer): Steering {
    const context = this.#context;
    const { pair, conversationId, persona, state, message, percept } = turn;
    const upTo = conversationId === null ? undefined : context.store.messages.bySeq(message.seq);
    const goals = pair && upTo ? allGoals(context, pair, upTo) : [];
    const [now, consents] = [context.clock.now(), consentsOf(context, pair)];
    const situation = {
      ...{ now, consents, persona, tier: tierIn(state) },
      isStressed: showsStress(message.text, percept.reading) || isUnderStress(goals, now),
    };
    const isKept = Boolean(
      pair && upTo && !isVisitor(pair.userId) && !percept.reading.crisis && !context.memory.isPaused(pair),
    );
    const obstacles = obstaclesIn(
      upTo ?? { text: message.text, at: now, zone: context.clock.zone() },
      isKept,
      consents,
    );
    return steer(arbitrate(goals, situation), goals, situation, { ...cuesOf(turn), obstacles });
  }

  /** Call in the transaction that stores a reply. What it records hangs on the reply, and so follows its branch. */
  noteReply(pair: Pair, reply: Message, { moves }: Steering): void {
    const { tables, ledger, events } = this.#context;
    const { seq: messageSeq, at, text, error } = reply;
    const mark = (id: string, kind: MarkKind) => tables.goals.mark(pair.id, id, { kind, at, messageSeq });
    // A reply that broke off may never have reached its question.
    const raised = error ? undefined : moves.find(({ move }) => move === 'raise' || move === 'ask');
    // A model can pass over a reminder, which is then still due.
    const isPassedOver = raised?.goal.kind === 'reminder' && !mentions(text, raised.goal);
    if (raised && !isPassedOver) mark(raised.goal.id, raised.move === 'raise' ? 'raised' : 'asked');
    for (const { goal, ruling } of moves) {
      if (ruling.verdict === 'block' && !hasMark(goal, 'blocked')) mark(goal.id, 'blocked');
    }

    if (raised?.move === 'raise' && raised.goal.dueAt !== null && !raised.goal.repeats && mentions(text, raised.goal)) {
      mark(raised.goal.id, 'credited');
      ledger.append(pair, { kind: 'commitment', at, kept: true }, messageSeq);
    }
    queueMicrotask(() => events.changed('goals', pair));
  }

  titleOf(pair: Pair, goalId: string): string | null {
    return titleOf(this.#context, pair, goalId);
  }
}
