import { asksToRecall } from '../../language/asking.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { BREAK_MS } from '../../language/time.ts';
import { excerpt } from '../../platform/text.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { categoryService } from './categories.ts';
import type { MemoryContext } from './context.ts';
import type { PromptMemory, Sitting } from './rules/kinds.ts';
import type { StoredFact } from './sql/facts.ts';
import { quoteFact, quoteMessage } from './turn-recall.ts';

/** Every prompt carries these, so there are few. */
const MOST = { facts: 6, factsWhenAsked: 10, messages: 2, messageCharacters: 160 };
const MESSAGES_OF_A_SITTING_READ = 60;
/** What says most about who someone is comes first. */
const MAIN_CATEGORIES = ['identity', 'work_career', 'relationships', 'interests'];
/** A message with fewer topics is no gist of anything. */
const LEAST_TOPICS = 2;

export interface StandingRequest {
  pair: Pair;
  sitting: Sitting;
  /** What was said after this message is not seen. */
  upToSeq?: number;
  /** Whether the companion may have this in view without the user having brought it up. */
  mayMention(about: { text: string; category?: string; message?: Message }): boolean;
}

/** Who the user is: the latest fact of each category, then the next of each. It stays the same through a sitting. */
function mainFacts(context: MemoryContext, { pair, sitting, upToSeq, mayMention }: StandingRequest, most = MOST.facts) {
  const { tables, clock } = context;
  const categories = new Set([...MAIN_CATEGORIES, ...Object.keys(categoryService(context).list())]);
  return [...categories]
    .flatMap((category) =>
      tables.facts
        .latestIn(pair, clock.now(), category, sitting, most)
        .flatMap((id) => tables.facts.holding(pair, clock.now(), id, upToSeq) ?? [])
        .filter(mayMention)
        .map((fact, place) => ({ fact, round: MAIN_CATEGORIES.includes(category) ? place - 0.5 : place })),
    )
    .sort((left, right) => left.round - right.round)
    .slice(0, most)
    .sort((left, right) => left.fact.heldFrom - right.fact.heldFrom)
    .map(({ fact }) => fact);
}

/** The gist of the sitting before, as the user's own fullest messages. Nothing is written, so nothing can outlive them. */
function lastSitting(
  context: MemoryContext,
  { pair, sitting, mayMention }: StandingRequest,
  covered: Set<number>,
): PromptMemory[] {
  const { store, tables } = context;
  const before = { from: Number.MIN_SAFE_INTEGER, to: sitting.startedAt + 1 };
  const latest = tables.candidates
    .latest(pair.id, before, MESSAGES_OF_A_SITTING_READ)
    .flatMap((seq) => store.messages.bySeq(seq) ?? [])
    .filter(
      ({ role, conversationId, seq }) =>
        role === 'user' && !(conversationId === sitting.conversationId && seq >= sitting.firstSeq),
    );
  const afterBreak = latest.findIndex(({ at }, index) => (latest[index - 1]?.at ?? at) - at > BREAK_MS);
  return latest
    .slice(0, afterBreak === -1 ? undefined : afterBreak)
    .map((message) => ({ message, text: excerpt(message.text, MOST.messageCharacters) }))
    .map((said) => ({ ...said, topics: asksToRecall(said.text) ? 0 : topicsOf(said.text).length }))
    .filter(({ topics }) => topics >= LEAST_TOPICS)
    .sort((left, right) => right.topics - left.topics)
    .values()
    .filter((said) => !covered.has(said.message.seq) && mayMention(said) && !tables.facts.isOutdated(said.message.seq))
    .take(MOST.messages)
    .toArray()
    .sort((left, right) => left.message.at - right.message.at || left.message.seq - right.message.seq)
    .map(({ message, text }) => ({ ...quoteMessage(context, message, 1, true), text, length: MOST.messageCharacters }));
}

const quoted = ({ clock }: MemoryContext, facts: StoredFact[]) =>
  facts.map((fact) => quoteFact({ fact, score: 1 }, clock.zone()));

/** The main facts, and then whatever else the user spoke of last time. */
export function standing(context: MemoryContext, request: StandingRequest): PromptMemory[] {
  const facts = mainFacts(context, request);
  const covered = new Set(facts.flatMap(({ statementId }) => context.tables.statements.sourcesOf(statementId)));
  return [...quoted(context, facts), ...lastSitting(context, request, covered)];
}

/** More facts, the newest and the private ones too, since the user has asked. */
export function overview(context: MemoryContext, pair: Pair, upToSeq?: number): PromptMemory[] {
  const sitting = { conversationId: null, firstSeq: 0, startedAt: 0 };
  return quoted(context, mainFacts(context, { pair, sitting, upToSeq, mayMention: () => true }, MOST.factsWhenAsked));
}
