import type { Steering } from '../../features/initiative/index.ts';
import type { PromptMemory } from '../../features/memory/index.ts';
import { macroContext, Patterns, triggeredLore } from '../../features/personas/index.ts';
import { tokensOfTools } from '../../features/tools/index.ts';
import { estimateTokens } from '../../language/tokens.ts';
import type { LanguageModel, ModelRequest, ModelTools, System, ToolStep } from '../../models/chat/language-model.ts';
import { RapportError } from '../../platform/errors.ts';
import type { StageParts, TurnContext } from '../context.ts';
import { type ComposedPrompt, compose } from './compose.ts';
import { textOf } from './prompt.ts';
import { TOOL_RULES } from './standing-rules.ts';
import { steeringParts } from './steering.ts';
import { TOKENS_AROUND_MESSAGE } from './window.ts';

const SAMPLING = {
  S1: { temperature: 1.1, maxOutputTokens: 1_024, reasoning: false },
  S2: { temperature: 0.9, maxOutputTokens: 4_096, reasoning: true },
} as const;

/** The most of a context window that is set aside for the reply. */
const REPLY_SHARE = 0.25;

/** What the stages before composing decided. */
export interface Brief {
  system: System;
  model: LanguageModel;
  memories: PromptMemory[];
  loop: boolean;
  steering: Steering;
}

export interface Composition extends ComposedPrompt {
  request: ModelRequest;
  contextTokens: number;
}

function replyRoom(system: System, contextTokens: number): number {
  return Math.min(SAMPLING[system].maxOutputTokens, Math.floor(contextTokens * REPLY_SHARE));
}

export function tokensOfSteps(steps: ToolStep[]): number {
  const texts = steps.flatMap(({ text, calls }) => [text, ...calls.map(({ input, result }) => input + result)]);
  return texts.reduce((sum, text) => sum + estimateTokens(text) + TOKENS_AROUND_MESSAGE, 0);
}

export function composeRequest(
  { memory, clock }: StageParts,
  turn: TurnContext,
  brief: Brief,
  contextTokens: number,
  tools?: ModelTools,
): Composition {
  const { conversationId, persona, message, awayMs, userName, state, mood, stance, percept } = turn;
  const sampling = SAMPLING[brief.system];
  const descriptionTokens = tokensOfTools(tools?.offered ?? []);
  const toolTokens = descriptionTokens + tokensOfSteps(tools?.steps ?? []);
  const maxOutputTokens = replyRoom(brief.system, contextTokens);
  const time = { at: clock.now(), zone: clock.zone() };
  const said = [...turn.earlier, { role: 'user' as const, text: message.text }];
  const patterns = new Patterns(() => performance.now());
  const composed = compose(
    {
      persona,
      message,
      situation: { time, awayMs, userName, state, mood, stance, loop: brief.loop, crisis: percept.reading.crisis },
      history: turn.earlier.filter(({ seq }) => seq >= turn.windowStart),
      memories: brief.memories,
      hasTools: tools !== undefined,
      steering: steeringParts(brief.steering),
      lore: triggeredLore(persona.lorebook, said, macroContext(persona, userName, message), patterns),
      summaryBefore: (seq) => (conversationId === null ? null : memory.summaryBefore(conversationId, seq)),
    },
    contextTokens - maxOutputTokens - toolTokens,
    contextTokens - replyRoom('S2', contextTokens) - descriptionTokens,
  );
  const { system, history, last } = composed.prompt;
  const messages: ModelRequest['messages'] = [
    ...history.map(({ role, text }) => ({ role: role === 'user' ? role : ('assistant' as const), text })),
    { role: 'user', text: textOf(last) },
  ];
  const request = { ...sampling, system: textOf(system), messages, maxOutputTokens, opensWithThought: true };
  const cached = { standingLength: system[0]?.text.length, tools: tools && { ...tools, rules: `${TOOL_RULES}\n\n` } };
  const estimatedTokens = composed.estimatedTokens + toolTokens;
  return { ...composed, estimatedTokens, contextTokens, request: { ...request, ...cached, purpose: 'turn' } };
}

/** Whether composing again could help: the model has learned that its window is smaller than was planned for. */
export async function windowHasShrunk(error: unknown, model: LanguageModel, used: Composition): Promise<boolean> {
  const overflowed = error instanceof RapportError && error.code === 'PROVIDER_CONTEXT_OVERFLOW';
  return overflowed && (await model.contextTokens()) < used.contextTokens;
}
