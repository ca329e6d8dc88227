import type { Message } from '../features/conversations/sql/messages.ts';
import type { Initiative } from '../features/initiative/initiative.ts';
import { retitled } from '../features/initiative/rules/steering.ts';
import type { TurnMemory } from '../features/memory/turn-memory.ts';
import type { Pair } from '../features/profiles/sql/pairs.ts';
import type { Rewind } from '../features/transcript/rewind.ts';
import type { StoredPart, StoredTrace } from '../features/transcript/trace.ts';
import type { Clock } from '../platform/clock.ts';
import type { Store } from '../platform/database/open-store.ts';
import type { Answer } from './answer.ts';
import type { PromptPart } from './prompt/prompt.ts';

export interface CommitParts {
  store: Store;
  clock: Clock;
  rewind: Rewind;
  memory: TurnMemory;
  initiative: Initiative;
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
  store: Store,
  pair: Pair,
  { trace: { tools: _keptApart, ...trace }, prompt }: Answer,
): StoredTrace {
  const pointTo = ({ text, source }: PromptPart): StoredPart => {
    if (source.from === 'template') return { from: 'template', hash: store.traces.keepTemplate(pair.id, text) };
    return source.from === 'situation' ? { from: 'situation', text } : source;
  };
  return {
    ...trace,
    initiative: trace.initiative && retitled(trace.initiative, () => null),
    memories: trace.memories.map(({ kind, id, label, score }) => ({ kind, id, label, score })),
    prompt: {
      system: prompt.system.map(pointTo),
      history: runsOf(prompt.history.map(({ seq }) => seq)),
      last: prompt.last.map(pointTo),
    },
  };
}

/** Stores a reply, whole or partial, with its trace, and queues background work: all in one transaction. */
export function commit(
  { store, clock, rewind, memory, initiative }: CommitParts,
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
