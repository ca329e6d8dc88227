import {
  fitTools,
  roomForResult,
  SMALLEST_WINDOW_FOR_TOOLS,
  type Tool,
  type ToolRunner,
} from '../../features/tools/index.ts';
import { estimateTokens } from '../../language/tokens.ts';
import { emptyAnswer } from '../../models/chat/complete.ts';
import type { TokenUsage, ToolStep } from '../../models/chat/language-model.ts';
import { cancelled, RapportError } from '../../platform/errors.ts';
import type { Chat, StageParts, TurnContext } from '../context.ts';
import type { Brief } from '../prompt/brief.ts';
import { tokensOfSteps } from '../prompt/request.ts';
import type { Stopwatch } from '../stopwatch.ts';
import type { Generation } from './generate.ts';
import type { ReplyPart } from './parser.ts';
import { Rounds } from './rounds.ts';
import { speak } from './speak.ts';

/** After this many rounds of calls the model has to answer in words. */
const MOST_STEPS = 6;
const MOST_CALLS_A_STEP = 8;

export interface Writing {
  signal: AbortSignal;
  stopwatch: Stopwatch;
  onPart?: (part: ReplyPart) => void;
  tools?: Chat<unknown>['tools'];
}

async function runCalls(
  { composition: { contextTokens }, generation }: Awaited<ReturnType<typeof speak>>,
  offered: Tool[],
  steps: ToolStep[],
  runner: ToolRunner,
  signal: AbortSignal,
): Promise<ToolStep> {
  const requests = generation.calls.slice(0, MOST_CALLS_A_STEP);
  const step: ToolStep = { text: generation.written, calls: [] };
  let spentTokens = tokensOfSteps(steps);
  for (const [index, request] of requests.entries()) {
    if (signal.aborted) break;
    const room = roomForResult(contextTokens, spentTokens, requests.length - index);
    const result = await runner.run(request, offered, room);
    step.calls.push({ ...request, result });
    spentTokens += estimateTokens(result);
  }
  return step;
}

/** Why a reply that has no more calls to run is not whole, or null if it is. */
function faultOf(
  { error, speech }: Generation,
  saidSoFar: string,
  steps: number,
  modelId: string,
): RapportError | null {
  if (speech !== '' || (error && error.code !== 'PROVIDER_EMPTY')) return error;
  if (steps === MOST_STEPS) {
    const message = `${modelId} went on calling tools and never answered, so it was stopped after ${steps} rounds. Try again.`;
    return new RapportError('TOOL_LIMIT', message, { retryable: true });
  }
  // A model that spoke before its call may have nothing to add.
  return saidSoFar === '' ? (error ?? emptyAnswer(modelId)) : null;
}

/** The tool loop: the model speaks, its calls run, and it speaks again. With no call, that is one request. */
export async function writeReply(parts: StageParts, turn: TurnContext, brief: Brief, writing: Writing) {
  const { signal, stopwatch, tools } = writing;
  // In a crisis nothing stands between the user and an answer.
  const mayUseTools = tools && !turn.percept.concern && (await brief.model.canCallTools());
  const available = mayUseTools ? await tools.list() : [];
  const fitting = (contextTokens: number) =>
    fitTools(available, contextTokens < SMALLEST_WINDOW_FOR_TOOLS ? 0 : contextTokens);
  const toolsFor = (contextTokens: number) => {
    const { offered } = fitting(contextTokens);
    return offered.length > 0 ? { offered, steps, mayCall: steps.length < MOST_STEPS } : undefined;
  };
  const rounds = new Rounds(turn.begun);
  if (turn.begun) writing.onPart?.({ type: 'text', delta: turn.begun });
  const steps: ToolStep[] = [];
  let firstTokenMs: number | null = null;
  let firstWordMs: number | undefined;
  let outputTokens: TokenUsage['outputTokens'];
  const onPart = (part: ReplyPart) => {
    firstTokenMs ??= stopwatch.elapsedMs;
    if (part.type === 'text' && firstWordMs === undefined) {
      firstWordMs = stopwatch.elapsedMs;
      if (steps.length === 0 && brief.knowledge === null)
        parts.thinking.noteThought(brief.model, firstWordMs - firstTokenMs);
    }
    writing.onPart?.(rounds.place(part));
  };

  for (;;) {
    const spoken = await speak(parts, turn, brief, { signal, stopwatch, onPart, toolsFor });
    const { composition, generation, rewritten } = spoken;
    const { offered, leftOut } = fitting(composition.contextTokens);
    const { usage, cutShort, calls } = generation;
    rounds.endRound(generation);
    if (usage.outputTokens !== undefined) outputTokens = (outputTokens ?? 0) + usage.outputTokens;
    const hasCalls = tools && !generation.error && composition.request.tools?.mayCall && calls.length > 0;
    if (hasCalls) {
      steps.push(await runCalls(spoken, offered, steps, tools.runner, signal));
      stopwatch.lap('tools', calls.map(({ name }) => name).join(', '));
      if (!signal.aborted) continue;
    }
    const { thought, speech } = rounds;
    const error = hasCalls ? cancelled() : faultOf(generation, speech, steps.length, brief.model.id);
    const figures = { cutShort, usage: { ...usage, outputTokens }, firstTokenMs };
    // A reply that was to go on and did not is as it was.
    if (speech === turn.begun)
      return {
        ...figures,
        thought,
        speech: '',
        error: error ?? emptyAnswer(brief.model.id),
        composition,
        leftOut,
        rewritten,
      };
    return { ...figures, thought, speech, error, composition, leftOut, rewritten };
  }
}
