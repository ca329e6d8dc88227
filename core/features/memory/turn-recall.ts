import { asksToRecall, turnsToCompanion } from '../../language/asking.ts';
import { dayMeantIn, describeDay } from '../../language/dates.ts';
import { isStandingInstruction } from '../../language/instructions.ts';
import { endsInQuestion } from '../../language/manner.ts';
import { nameFact, nameGivenIn } from '../../language/names.ts';
import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { backstoryId } from './backstory.ts';
import type { MemoryContext } from './context.ts';
import { embedNextFacts, indexLastWords } from './indexer.ts';
import type { RecallParts, RecallRequest } from './recall.ts';
import { prepareQuery } from './recall.ts';
import type { MemoryReference, PromptMemory } from './rules/kinds.ts';
import type { Query } from './rules/query.ts';
import { isRelevant } from './rules/relevance.ts';
import type { RankedFact, SearchResult } from './search/search.ts';
import { quoteThread } from './threads.ts';

/** The most of each that a turn is offered. The prompt's budget may cut further. */
const MOST = {
  facts: 4,
  messages: 3,
  messagesOfADay: 8,
  nearestMessages: 6,
  backstory: 1,
  threads: 1,
  instructions: 3,
};
/** When more than this wait for a vector, a few would make no difference, so all are left to the background. */
const FACTS_EMBEDDED_IN_A_TURN = 16;
/** A fact is quoted as `<fact id>/<statement id>`, and a name that is not yet a fact as `name/<message id>`. */
export const NAME_PREFIX = 'name';
/** For what reaches the prompt whatever the message is about. */
const STANDING_SCORE = 1;

export function quoteFact({ fact, score }: Pick<RankedFact, 'fact' | 'score'>, zone: string): PromptMemory {
  // A fact that was learned says whose it is. One that was typed in may not.
  const isAboutUser = /^the user\b/i.test(fact.text);
  const told = { at: fact.heldFrom, zone };
  const day = dayMeantIn(fact.text, told);
  const when = day ? `said ${describeDay(told)}, of ${describeDay({ at: day, zone })}` : `since ${describeDay(told)}`;
  const label = `${isAboutUser ? '' : 'about the user, '}${when}`;
  return { kind: 'fact', id: `${fact.id}/${fact.statementId}`, text: fact.text, label, score };
}

export function quoteMessage(
  { tables }: MemoryContext,
  message: Message,
  score: number,
  isShortTerm: boolean,
): PromptMemory {
  const episode = isShortTerm ? undefined : tables.episodes.typeOf(message.seq);
  const who =
    episode === 'procedural' ? 'the user asked of you' : message.role === 'user' ? 'the user said' : 'you said';
  const label = `${who}, ${describeDay(message)}${tables.facts.isOutdated(message.seq) ? '; this has since changed' : ''}`;
  return { kind: episode ? 'episode' : 'message', id: message.id, text: message.text, label, score };
}

const isLater = ({ seq }: { seq: number }, { upToSeq = seq }: RecallRequest) => seq > upToSeq;

/** A recalled question says little without the answer that it got. */
function withAnswer({ store, tables }: MemoryContext, request: RecallRequest, message: Message): Message[] {
  const [next] = endsInQuestion(message.text) ? store.messages.following(message.conversationId, message.seq, 1) : [];
  const isAnswer = next && next.role !== message.role && !isLater(next, request) && next.text !== request.text;
  return isAnswer && tables.hidden.isRecallable(next.seq) ? [message, next] : [message];
}

/** A name that extraction has not reached yet. */
function waitingName({ tables }: MemoryContext, pair: Pair, request: RecallRequest): PromptMemory[] {
  const message = tables.extractions.lastWithName(pair.id);
  const name = message && !isLater(message, request) && nameGivenIn(message.text);
  if (!name) return [];
  const label = `about the user, since ${describeDay(message)}`;
  return [{ kind: 'fact', id: `${NAME_PREFIX}/${message.id}`, text: nameFact(name), label, score: STANDING_SCORE }];
}

function quoteFound(context: MemoryContext, pair: Pair, request: RecallRequest, query: Query, found: SearchResult) {
  const { store, tables, inference } = context;
  const floors = inference.embedder.thresholds;
  const facts = found.facts.filter((match) => isRelevant('fact', match, query, floors));
  const sources = facts.flatMap(({ fact, score }) =>
    tables.statements.sourcesOf(fact.statementId).map((seq) => ({ seq, score })),
  );
  const messages = found.messages
    .filter((match) =>
      isRelevant(match.candidate.episode === 'procedural' ? 'instruction' : 'message', match, query, floors),
    )
    // A fact says in fewer words what its message did.
    .filter(
      ({ candidate }) =>
        query.asksAboutUser || query.asksAboutThen || !sources.some(({ seq }) => seq === candidate.seq),
    )
    .slice(0, query.asksAboutThen ? MOST.messagesOfADay : MOST.messages)
    .map(({ candidate, score }) => ({ seq: candidate.seq, score }));
  const instructions = (query.isSmallTalk ? [] : tables.episodes.list(pair.id, { type: 'procedural', limit: 50 }))
    .filter(({ text }) => isStandingInstruction(text) && text !== request.text)
    .filter((episode) => !isLater(episode, request))
    .slice(0, MOST.instructions)
    .map(({ seq }) => ({ seq, score: STANDING_SCORE }));
  const threads = [...sources, ...messages]
    .sort((left, right) => right.score - left.score)
    .flatMap(({ seq, score }) => tables.threads.holding([seq]).map((id) => ({ id, score })))
    .filter(({ id }) =>
      tables.threads.eventsOf(id).every((event) => !isLater(event, request) && !tables.facts.isOutdated(event.seq)),
    )
    .slice(0, MOST.threads)
    .flatMap(({ id, score }) => quoteThread(context, pair, id, score) ?? []);
  return [
    ...waitingName(context, pair, request),
    ...found.standing.map((fact) => quoteFact({ ...fact, score: STANDING_SCORE }, request.zone)),
    ...facts.map((fact) => quoteFact(fact, request.zone)),
    ...[...instructions, ...messages].flatMap(({ seq, score }) => {
      const message = store.messages.bySeq(seq);
      const isShortTerm = message?.conversationId === request.conversationId;
      return (message ? withAnswer(context, request, message) : []).map((each) =>
        quoteMessage(context, each, score, isShortTerm),
      );
    }),
    ...threads,
  ];
}

/** The user's own words come first, since a fact keeps only a part of them. Oldest first, so that a change reads as one. */
function quoteNearest(context: MemoryContext, request: RecallRequest, found: SearchResult): PromptMemory[] {
  const { nearest, zone } = request;
  const { store, tables } = context;
  const messages = found.messages
    .filter(({ candidate }) => candidate.role === 'user' || nearest === 'ofBoth')
    .flatMap(({ candidate, score }) => {
      const message = store.messages.bySeq(candidate.seq);
      return message && !asksToRecall(message.text) ? [{ message, score }] : [];
    })
    .slice(0, MOST.nearestMessages)
    .flatMap(({ message, score }) =>
      (nearest === 'ofBoth' ? withAnswer(context, request, message) : [message]).map((each) => ({
        message: each,
        score,
      })),
    );
  const quotedSeqs = new Set(messages.map(({ message }) => message.seq));
  const facts = [...found.standing, ...found.facts].filter(
    ({ fact }) => !tables.statements.sourcesOf(fact.statementId).some((seq) => quotedSeqs.has(seq)),
  );
  return [
    ...messages.map(({ message, score }) => ({ at: message.at, memory: quoteMessage(context, message, score, true) })),
    ...facts.map((ranked) => ({ at: ranked.fact.heldFrom, memory: quoteFact(ranked, zone) })),
  ]
    .sort((left, right) => left.at - right.at)
    .map(({ memory }) => memory);
}

async function recallOfPair({ context, searcher }: RecallParts, pair: Pair, request: RecallRequest, query: Query) {
  const { conversationId, upToSeq, vector, at, text, recent } = request;
  if (conversationId !== null) {
    indexLastWords(context, pair.id);
    if (context.tables.statements.withoutVector(FACTS_EMBEDDED_IN_A_TURN + 1).length <= FACTS_EMBEDDED_IN_A_TURN)
      await embedNextFacts(context, 'turn');
  }
  const shown = new Set([text, ...recent.map((message) => message.text)]);
  const latest =
    conversationId === null
      ? []
      : context.store.messages.latest(conversationId, recent.length + 2, upToSeq && upToSeq + 1);
  const skippedSeqs = latest.filter((message) => shown.has(message.text)).map(({ seq }) => seq);
  const limits = { facts: MOST.facts, messages: query.isSmallTalk ? 0 : 3 * MOST.messagesOfADay };
  const all = await searcher.search(
    { pair, query, vector, now: at, conversationId, upToSeq, skippedSeqs, limits },
    'turn',
  );
  // A small model repeats what it is shown, whatever the label says.
  const isCurrent = (seq: number) => !context.tables.facts.isOutdated(seq, upToSeq);
  const messages = all.messages.filter(
    ({ candidate: { seq, role } }) =>
      query.asksHowItWas ||
      query.asksAboutThen ||
      isCurrent(role === 'user' ? seq : (context.store.messages.bySeq(seq)?.parentSeq ?? seq)),
  );
  const found = { ...all, messages };
  return request.nearest ? quoteNearest(context, request, found) : quoteFound(context, pair, request, query, found);
}

/** It indexes only what one small step can finish, and searches what is indexed by then. */
export async function recallForTurn(recallParts: RecallParts, asked: RecallRequest): Promise<PromptMemory[]> {
  const { query, vector } = await prepareQuery(recallParts.context, asked.pair, asked);
  const request = { ...asked, vector };
  const stores = request.conversationId !== null;
  const [remembered, told] = await Promise.all([
    request.pair ? recallOfPair(recallParts, request.pair, request, query) : [],
    // A small model takes its own story for the user's when it is shown beside theirs.
    query.isSmallTalk || !turnsToCompanion(request.text) || asksToRecall(request.text)
      ? []
      : recallParts.backstory.rank(request.persona, query, vector, { urgency: 'turn', stores }),
  ]);
  const stories = told
    .filter((match) => isRelevant('backstory', match, query, recallParts.context.inference.embedder.thresholds))
    .slice(0, MOST.backstory)
    .map(
      ({ id, text, score }): PromptMemory => ({
        kind: 'backstory',
        id,
        text,
        label: 'your own story, not the user’s',
        score,
      }),
    );
  const all = request.nearest
    ? remembered
    : [...remembered, ...stories].sort((left, right) => right.score - left.score);
  return all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
}

/** The text behind a reference that `recallForTurn` or `summaryBefore` gave out. */
export function quotedText(context: MemoryContext, pair: Pair, { kind, id }: MemoryReference): string | undefined {
  const { store, tables, personaOf } = context;
  const messageText = (messageId: string) => {
    const message = store.messages.find(messageId);
    return message?.pairId === pair.id && tables.hidden.forgottenAmong([message.seq]).length === 0
      ? message.text
      : undefined;
  };
  switch (kind) {
    case 'message':
    case 'episode':
      return messageText(id);
    case 'fact': {
      const [factId = '', part = ''] = id.split('/');
      if (factId !== NAME_PREFIX) return tables.statements.textOf(Number(part), factId);
      const name = nameGivenIn(messageText(part) ?? '');
      return name ? nameFact(name) : undefined;
    }
    case 'backstory':
      return personaOf(pair.personaKey).backstory.find(({ memoryText }) => backstoryId(memoryText) === id)?.memoryText;
    case 'thread':
      return quoteThread(context, pair, id, 0)?.text;
    case 'summary':
      return tables.summaries.textOf(pair.id, Number(id));
  }
}
