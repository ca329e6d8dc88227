import type { Attention } from '../features/care/index.ts';
import type { Conversations, ConversationTables, Message } from '../features/conversations/index.ts';
import { retitled } from '../features/initiative/index.ts';
import type { Sitting } from '../features/memory/index.ts';
import type { Personas } from '../features/personas/index.ts';
import type { Pair, ProfileTables } from '../features/profiles/index.ts';
import type { AnalysedMessage, Ledger, LedgerTables, Relationships } from '../features/relationship/index.ts';
import { moodAfter } from '../features/relationship/index.ts';
import type { ToolTables } from '../features/tools/index.ts';
import type { Rewind, StoredPart, StoredTrace, TraceTables } from '../features/transcript/index.ts';
import { BREAK_MS } from '../language/time.ts';
import type { Store } from '../platform/database/open-store.ts';
import type { Events } from '../platform/events.ts';
import type { Answer, Chat, Rewrite, StageParts, TurnContext } from './context.ts';
import type { PromptPart } from './prompt/prompt.ts';
import { MAX_HISTORY } from './prompt/window.ts';
import { isOutOfCharacter } from './reply/faults.ts';
import type { Reply, Turn } from './turn-result.ts';

export interface StoredChatParts extends StageParts {
  store: Store & ProfileTables & ConversationTables & LedgerTables & ToolTables & TraceTables;
  events: Events;
  personas: Personas;
  ledger: Ledger;
  relationships: Relationships;
  conversations: Conversations;
  rewind: Rewind;
}

/** A message that a model refused would get every later prompt refused too, or push all else out of it. */
const wasRefused = ({ error }: Message) =>
  error?.code === 'PROVIDER_BLOCKED' || error?.code === 'PROVIDER_CONTEXT_OVERFLOW';

/** A model copies its earlier replies, so it is not shown those that went wrong. */
const setsBadExample = ({ role, rating, text }: Message) =>
  role === 'companion' && (rating === -1 || isOutOfCharacter(text));

function sittingOf(message: Message, before: Message[]): Sitting {
  const all = [...before, message];
  const first = all.findLast(({ at }, index) => at - (all[index - 1]?.at ?? -Infinity) > BREAK_MS) ?? message;
  return { conversationId: message.conversationId, firstSeq: first.seq, startedAt: first.at };
}

/** The context of a stored message that has its ledger entry. */
export function storedContext(
  { store, personas, conversations, ledger, memory, care }: StoredChatParts,
  pair: Pair,
  message: Message,
  percept: AnalysedMessage,
): TurnContext {
  const entryId = store.ledger.ofMessage(message.seq)?.id ?? 0;
  const effects = store.ledger.outcomeOf(entryId)?.effects;
  const lastAt = store.ledger.stateBefore(pair.id, entryId)?.relationship.lastInteractionAt ?? null;
  // More than the window takes, so that composing sees when it is full.
  const before = store.messages.latest(message.conversationId, MAX_HISTORY.messages * 1.25, message.seq);
  const withheld = memory.withheld(before.map(({ seq }) => seq));
  const sitting = sittingOf(message, before);
  const lastCalm = before.findLast((earlier) => earlier.role === 'user' && !care.wasInCrisis(earlier));
  return {
    pair,
    conversationId: message.conversationId,
    persona: personas.inCharacter(pair.personaKey),
    userName: store.users.find(pair.userId)?.name ?? null,
    message,
    percept,
    stance: effects?.stance ?? percept.reading.stance,
    mood: moodAfter(effects?.mood ?? []),
    // A new reply to an earlier message leaves the later ones behind, so they must not colour it.
    state: ledger.state(pair, store.ledger.idsAfter(message.conversationId, message.seq)),
    awayMs: lastAt === null ? null : message.at - lastAt,
    earlier: before.filter((earlier) => !withheld.has(earlier.seq) && !wasRefused(earlier) && !setsBadExample(earlier)),
    sitting,
    crisisSeq: Math.max(lastCalm?.seq ?? 0, sitting.firstSeq),
    settings: conversations.replySettings.read(pair),
    windowStart: before.findLast(({ windowStart }) => windowStart !== null)?.windowStart ?? 0,
  };
}

function runsOf(seqs: number[]): [number, number][] {
  const runs: [number, number][] = [];
  for (const seq of seqs) {
    const run = runs.at(-1);
    if (run?.[1] === seq - 1) run[1] = seq;
    else runs.push([seq, seq]);
  }
  return runs;
}

function storedTrace(
  store: TraceTables,
  pair: Pair,
  { trace: { tools: _keptApart, ...trace }, prompt, known }: Answer,
): StoredTrace {
  const pointTo = ({ text, source, keptAs }: PromptPart): StoredPart => {
    if (source.from === 'template') return { from: 'template', hash: store.traces.keepTemplate(pair.id, text) };
    return source.from === 'situation' ? { from: 'situation', text: keptAs ?? text } : source;
  };
  return {
    ...trace,
    initiative: trace.initiative && retitled(trace.initiative, () => null),
    memories: trace.memories.map(({ kind, id, label, score }) => ({ kind, id, label, score })),
    known: known.map(({ kind, id }) => ({ kind, id })),
    prompt: {
      system: prompt.system.map(pointTo),
      history: runsOf(prompt.history.map(({ seq }) => seq)),
      last: prompt.last.map(pointTo),
    },
  };
}

/** Stores a reply, whole or partial, with its trace, and queues background work: all in one transaction. */
function commit(
  { store, clock, rewind, memory, initiative }: StoredChatParts,
  pair: Pair,
  message: Message,
  answer: Answer,
): Message {
  const { conversationId, pairId } = message;
  const at = clock.now();
  return store.transaction(() => {
    const reply = rewind.fork(pair, {
      conversationId,
      pairId,
      parentSeq: message.seq,
      role: 'companion',
      text: answer.speech,
      thought: answer.thought,
      at,
      zone: clock.zone(),
      system: answer.system,
      error: answer.error?.toJSON(),
      windowStart: answer.windowStart,
    });
    store.messages.setError(message.seq, null);
    store.traces.insert(reply.seq, storedTrace(store, pair, answer));
    store.toolCalls.attach(
      answer.trace.tools.map(({ id }) => id),
      reply.seq,
    );
    store.state.passOn(message.seq, reply.seq);
    store.conversations.touch({ id: conversationId, pairId }, at);
    memory.noteReply(reply);
    initiative.noteReply(pair, reply, answer.steering);
    return reply;
  });
}

/** The turn that answers a user's message which is already stored, for the first time or again. */
export function storedChat(
  parts: StoredChatParts,
  pair: Pair,
  message: Message,
  attention: Attention,
  rewrite: Rewrite,
): Chat<Omit<Turn, keyof Reply>> {
  const { store, events, conversations, perception, relationships, initiative } = parts;
  return {
    attention,
    perceive: () => perception.perceiveStored(message, attention),
    feel(percept) {
      const turn = store.transaction(() => {
        if (perception.count(pair, message, percept)) {
          if (!percept.inCrisis) relationships.proposals.consider(pair, message);
          initiative.noteMessage(pair, message, percept.reading);
          conversations.replySettings.noteMessage(pair, message);
        }
        return storedContext(parts, pair, message, percept);
      });
      events.changed('relationship', pair);
      return { ...turn, ...rewrite };
    },
    commit(answer) {
      const reply = commit(parts, pair, message, answer);
      return { sessionId: message.conversationId, userMessageId: message.id, replyId: reply.id };
    },
  };
}
