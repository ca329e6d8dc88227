import { setImmediate as nextTask } from 'node:timers/promises';
import { type Steering, traceOf } from '../features/initiative/rules/steering.ts';
import type { CareNotes } from '../features/initiative/views.ts';
import type { PromptMemory } from '../features/memory/rules/kinds.ts';
import type { Trace } from '../features/transcript/trace.ts';
import type { System } from '../models/chat/language-model.ts';
import { checkLoop } from './check-loop.ts';
import type { Scene, StageParts } from './context.ts';
import type { Prompt } from './prompt/prompt.ts';
import type { Generation } from './reply/generate.ts';
import { type Writing, writeReply } from './reply/write-reply.ts';
import { chooseRoute } from './route.ts';

const MESSAGES_FOR_RECALL = 6;

export interface Run extends Writing {
  onCare?: (notes: CareNotes) => void;
}

export interface Answer extends Pick<Generation, 'thought' | 'speech' | 'error'> {
  system: System;
  trace: Trace;
  prompt: Prompt;
  windowStart: number;
  steering: Steering;
}

function onceEach(memories: PromptMemory[]): PromptMemory[] {
  return memories.filter(({ id }, index) => memories.findIndex((other) => other.id === id) === index);
}

/** What this thread can work out while a worker searches. It lets the search begin, and the window draw, in between. */
export async function ponder(parts: StageParts, scene: Scene) {
  await nextTask();
  const loop = await checkLoop(parts, scene);
  await nextTask();
  return { loop, steering: parts.initiative.steer(scene) };
}

/** The stages from recall to parsing, which stored and temporary turns share. */
export async function answer(parts: StageParts, scene: Scene, run: Run): Promise<Answer> {
  const { stopwatch, signal } = run;
  const { pair, persona, conversationId, message, percept, stance } = scene;

  const recent = scene.earlier.slice(-MESSAGES_FOR_RECALL);
  const { text, at, zone } = message;
  const asked = { pair, persona, conversationId, text, at, zone, vector: percept.vector, recent };
  const [memories, { loop, steering }] = await Promise.all([parts.memory.recallForTurn(asked), ponder(parts, scene)]);
  stopwatch.lap('recall', memories.map((memory) => `${memory.kind}: ${memory.text}`).join(' | ') || 'nothing relevant');
  stopwatch.lap('loop', loop.reason ?? 'none');

  await nextTask();
  const routing = await chooseRoute(parts, scene, signal);
  const system = routing.route === 'COMPLEX' ? 'S2' : 'S1';
  const model = await parts.models.forSystem(system);
  stopwatch.lap('route', `${routing.route} to ${system}, by ${routing.routedBy}`);

  const brief = { system, model, memories, steering, loop: loop.stuck } as const;
  const { composition, thought, speech, error, ...written } = await writeReply(parts, scene, brief, run);
  stopwatch.lap('parse', `thought: ${thought || 'none'}`);

  const { labels, stanceConfidence, crisis, complexity } = percept.reading;
  const trace: Trace = {
    ...{ labels, stance, stanceConfidence, crisis, complexity, ...routing },
    memories: onceEach([...composition.memories, ...(run.tools?.runner.memories ?? [])]),
    tools: run.tools?.runner.calls ?? [],
    toolsLeftOut: written.leftOut.filter(({ origin }) => origin.kind !== 'built-in').length,
    initiative: traceOf(steering),
    loop: loop.stuck,
    loopReason: loop.reason,
    model: model.id,
    temperature: composition.request.temperature,
    cutShort: written.cutShort,
    timingsMs: stopwatch.timingsMs,
    firstTokenMs: written.firstTokenMs,
    tokens: {
      contextTokens: composition.contextTokens,
      estimatedPromptTokens: composition.estimatedTokens,
      ...written.usage,
    },
  };
  const { prompt, windowStart } = composition;
  return { thought, speech, error, system, trace, steering, prompt, windowStart };
}
