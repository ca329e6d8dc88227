import { LONGEST_GOAL } from '../../language/intentions.ts';
import { leavesOpen, tellsOutcome } from '../../language/outcomes.ts';
import { nextTime } from '../../language/repeating.ts';
import { type Consents, subjectOfStory, subjectsIn } from '../../language/subjects.ts';
import { DAY_MS } from '../../language/time.ts';
import { excerpt } from '../../platform/text.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { tierIn } from '../relationship/index.ts';
import type { InitiativeContext } from './context.ts';
import { GAPS, widthOfGap } from './rules/curiosity.ts';
import type { GoalSituation } from './rules/factors.ts';
import { type Goal, lastMarkAt } from './rules/goal.ts';
import { isUnderStress } from './rules/policy.ts';
import { SUPPORT_WORDS } from './rules/wording.ts';
import type { StoredGoal } from './sql/goals.ts';

/** Apart from aims and reminders, nothing older than this is still open or worth listing. */
const KEPT_IN_VIEW_MS = 60 * DAY_MS;
const RECENT_THREADS = 5;
/** No gap is still open after this many, and years leave thousands. */
const FACTS_COUNTED = 4;
const THREAD_PREFIX = 'thread:';
const HEAVY_EMOTIONS: readonly string[] = ['grief', 'sadness', 'fear', 'remorse', 'embarrassment'];

type Found = Omit<Goal, 'marks' | 'chosen'> & Partial<Pick<Goal, 'marks'>>;

const wordsOf = ({ kind, words }: StoredGoal) => (kind === 'support' ? SUPPORT_WORDS : words);

function fromStored(stored: StoredGoal): Found {
  const words = wordsOf(stored);
  return { ...stored, words, subject: subjectsIn(words)[0] ?? null, isHeavy: false, weight: 0 };
}

/** A storyline becomes a goal, named by the first message that left something open, unless it has made one already. */
function fromThreads({ memory, clock }: InitiativeContext, pair: Pair, stored: Found[]): Found[] {
  const taken = new Set(stored.filter(({ kind }) => kind !== 'support').map(({ source }) => source?.messageId));
  return memory.threads
    .list(pair, { limit: RECENT_THREADS })
    .flatMap(({ status, theme, importance, events }): Found[] => {
      const lastOutcome = events.findLastIndex(({ text }) => tellsOutcome(text));
      const first = events.slice(Math.max(0, lastOutcome)).find(({ text }) => leavesOpen(text));
      if (!first || status !== 'active' || events.some(({ messageId }) => taken.has(messageId))) return [];
      const { messageId, sessionId } = first;
      const later = events.slice(events.indexOf(first) + 1);
      const texts = events.map(({ text }) => text);
      const subject = subjectOfStory(texts, theme);
      return [
        {
          ...{ id: `${THREAD_PREFIX}${messageId}`, kind: 'thread', words: excerpt(first.text, LONGEST_GOAL), subject },
          ...{ source: { messageId, sessionId }, at: Date.parse(first.at), zone: clock.zone(), dueAt: null },
          isHeavy: events.some(({ emotion }) => HEAVY_EMOTIONS.includes(emotion)),
          weight: importance,
          marks: later.map(({ at }) => ({ kind: 'mentioned', at: Date.parse(at), messageSeq: null })),
        },
      ];
    });
}

/** Nothing is learned during a pause, so nothing is asked. */
function fromGaps({ memory, clock }: InitiativeContext, pair: Pair): Found[] {
  if (memory.isPaused(pair)) return [];
  const categories = memory.categories.list();
  const time = { at: clock.now(), zone: clock.zone(), dueAt: null };
  return GAPS.filter(({ category }) => Object.hasOwn(categories, category))
    .map(({ id, words, category, subject = null, isHeavy = false }): Found => {
      const weight = widthOfGap(memory.facts.countUpTo(pair, time.at, category, FACTS_COUNTED));
      return { id, kind: 'curiosity', words, source: null, subject, isHeavy, weight, ...time };
    })
    .filter(({ weight }) => weight > 0);
}

/** A repeating reminder is due at its first time since it was last given, so several that were missed come as one. */
function withNextTime(goal: Goal): Goal {
  const { repeats, dueAt, zone } = goal;
  if (!repeats || dueAt === null) return goal;
  return { ...goal, dueAt: nextTime({ at: dueAt, zone }, repeats, Math.max(dueAt - 1, lastMarkAt(goal, 'raised'))) };
}

function withHistory({ tables }: InitiativeContext, pair: Pair, found: Found[], upTo?: Message): Goal[] {
  const ids = found.map(({ id }) => id);
  const [marks, choices] = [tables.goals.marks(pair.id, ids, upTo), tables.goals.choices(pair.id)];
  return found.map((goal) =>
    withNextTime({
      ...goal,
      marks: [...(goal.marks ?? []), ...(marks.get(goal.id) ?? [])],
      chosen: choices.get(goal.id) ?? null,
    }),
  );
}

function stored({ tables, clock }: InitiativeContext, pair: Pair, since = clock.now() - KEPT_IN_VIEW_MS): Found[] {
  return tables.goals.list(pair.id, since).map(fromStored);
}

/** The goals that the user set or spoke of. */
export function storedGoals(context: InitiativeContext, pair: Pair, since?: number): Goal[] {
  return withHistory(context, pair, stored(context, pair, since));
}

/** Those, and the goals of open threads and of curiosity. `upTo` leaves out what came after a message. */
export function allGoals(context: InitiativeContext, pair: Pair, upTo?: Message): Goal[] {
  const isLater = ({ source }: Found) =>
    upTo !== undefined &&
    source?.sessionId === upTo.conversationId &&
    (context.store.messages.find(source.messageId)?.seq ?? 0) > upTo.seq;
  const own = stored(context, pair);
  const found = [...own, ...fromThreads(context, pair, own), ...fromGaps(context, pair)];
  const visible = found.filter((goal) => !isLater(goal));
  return withHistory(context, pair, visible, upTo);
}

/** The words that a trace points at, or null if they are gone. */
export function titleOf({ tables, memory }: InitiativeContext, pair: Pair, id: string): string | null {
  if (id.startsWith(THREAD_PREFIX)) {
    const text = memory.textOf(pair, { kind: 'message', id: id.slice(THREAD_PREFIX.length) });
    return text && excerpt(text, LONGEST_GOAL);
  }
  const goal = tables.goals.find(pair.id, id);
  return goal ? wordsOf(goal) : (GAPS.find((gap) => gap.id === id)?.words ?? null);
}

/** A chat without a pair has none. */
export function consentsOf({ tables }: InitiativeContext, pair: Pair | null): Consents {
  if (!pair) return {};
  return Object.fromEntries([...tables.consents.current(pair.id)].map(([subject, { allowed }]) => [subject, allowed]));
}

/** What the arbiter needs to know outside a turn. */
export function situationOf(context: InitiativeContext, pair: Pair, goals: Goal[]): GoalSituation {
  const now = context.clock.now();
  return {
    now,
    consents: consentsOf(context, pair),
    persona: context.personas.get(pair.personaKey).persona,
    tier: tierIn(context.ledger.state(pair)),
    isStressed: isUnderStress(goals, now),
  };
}
