import { setImmediate as nextTask } from 'node:timers/promises';
import { isOpen } from '../features/care/index.ts';
import { traceOf } from '../features/initiative/index.ts';
import { summaryOf } from '../features/relationship/index.ts';
import type { Trace } from '../features/transcript/index.ts';
import { affectOf } from '../models/small/affect.ts';
import { allScores } from '../models/small/emotions.ts';
import type { Chat, StageParts, TurnContext, TurnListener } from './context.ts';
import { checkLoop } from './loop.ts';
import { chooseInstruction } from './prompt/instruction.ts';
import { alwaysKnown, recall, settleKnowledge } from './recall.ts';
import { writeReply } from './reply/write-reply.ts';
import { chooseRoute } from './route.ts';
import { Stopwatch } from './stopwatch.ts';
import type { Reply } from './turn-result.ts';

/** Someone in a crisis is not kept waiting, nor shown the companion's private view of it. */
const NO_THINKING = { hasThought: false, reasoning: false };

/** What this thread works out while a worker recalls. It lets the search begin, and the window draw, in between. */
export async function checkLoopAndSteer(parts: StageParts, turn: TurnContext) {
  await nextTask();
  const loop = await checkLoop(parts, turn);
  await nextTask();
  return { loop, steering: parts.initiative.steer(turn) };
}

/** Every stage of a turn, in order. A partial reply is committed before its error is thrown. */
export async function takeTurn<Kept>(
  parts: StageParts,
  chat: Chat<Kept>,
  { signal, onPart }: TurnListener & { signal: AbortSignal },
): Promise<Reply & Kept> {
  const stopwatch = new Stopwatch(parts.log);

  const percept = await chat.perceive();
  const { labels, stanceConfidence, complexity } = percept.reading;
  const crisis = isOpen(percept.concern);
  stopwatch.lap('perceive', `${percept.reading.stance}; ${labels.join(', ')}`);

  const turn = chat.feel(percept);
  const relationship = summaryOf(turn.state);
  const { trustTier, rawAffinity, rawFamiliarity } = relationship;
  stopwatch.lap('feel', affectOf(turn.mood).label);
  stopwatch.lap('relate', `${trustTier}; affinity ${rawAffinity.toFixed(3)}, familiarity ${rawFamiliarity.toFixed(3)}`);
  await nextTask();

  const [recalled, { loop, steering }, callsOff] = await Promise.all([
    recall(parts.memory, turn),
    checkLoopAndSteer(parts, turn),
    // Nothing but a line of the prompt hangs on it.
    turn.pair !== null && parts.memory.seemsToCallOff(turn.pair, percept.vector).catch(() => false),
  ]);
  const known = percept.concern ? [] : alwaysKnown(parts, turn, steering.consents);
  stopwatch.lap(
    'recall',
    recalled.memories.map(({ kind, text }) => `${kind}: ${text}`).join(' | ') || 'nothing relevant',
  );
  stopwatch.lap('loop', loop.reason ?? 'none');
  await nextTask();

  const routing = await chooseRoute(parts.models.chat, turn, signal);
  const system = routing.route === 'COMPLEX' ? 'S2' : 'S1';
  const model = await parts.models.chat.forSystem(system);
  stopwatch.lap('route', `${routing.route} to ${system}, by ${routing.routedBy}`);

  const recollection = await settleKnowledge(parts.memory, turn, model, recalled, signal);
  const { memories, knowledge } = recollection;
  if (knowledge) stopwatch.lap('recall', knowledge);
  const instruction = chooseInstruction({ turn, steering, recollection, isStuck: loop.stuck, callsOff });
  const thinking = percept.concern ? NO_THINKING : parts.thinking.choose(turn.settings.thought, model, routing);
  const brief = { system, model, memories, known, knowledge, instruction, ...thinking } as const;
  const written = await writeReply(parts, turn, brief, { signal, stopwatch, onPart, tools: chat.tools });
  const { composition, thought, speech, error } = written;
  stopwatch.lap('parse', `thought: ${thought || 'none'}`);
  if (error && speech === '') throw error;

  const quoted = [...composition.memories, ...(chat.tools?.runner.memories ?? [])];
  const trace: Trace = {
    ...{ labels, stance: turn.stance, stanceConfidence, crisis, complexity, ...routing },
    memories: quoted.filter(({ id }, index) => quoted.findIndex((other) => other.id === id) === index),
    recallFailed: recollection.hasFailed,
    tools: chat.tools?.runner.calls ?? [],
    toolsLeftOut: written.leftOut.filter(({ origin }) => origin.kind !== 'built-in').length,
    initiative: traceOf(instruction.steering),
    loop: loop.stuck,
    loopReason: loop.reason,
    model: model.id,
    temperature: composition.request.temperature,
    rewritten: written.rewritten,
    cutShort: written.cutShort,
    timingsMs: stopwatch.timingsMs,
    firstTokenMs: written.firstTokenMs,
    tokens: {
      contextTokens: composition.contextTokens,
      estimatedPromptTokens: composition.estimatedTokens,
      ...written.usage,
    },
  };
  const kept = chat.commit({ ...composition, thought, speech, error, system, trace, steering: instruction.steering });
  stopwatch.lap('commit', error ? 'a partial reply' : 'the reply');
  if (error) throw error;

  const emotions = allScores(turn.mood);
  return {
    response: speech,
    thought,
    emotions,
    modelUsed: system,
    trace,
    relationship,
    ...chat.attention.notes,
    ...kept,
  };
}
