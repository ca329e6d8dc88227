import { macroContext, Patterns, triggeredLore } from '../../features/personas/index.ts';
import { tokensOfTools } from '../../features/tools/index.ts';
import { speaksOfTime } from '../../language/asking.ts';
import { describeDay } from '../../language/dates.ts';
import { SUBJECT_NAMES, SUBJECTS } from '../../language/subjects.ts';
import { estimateTokens } from '../../language/tokens.ts';
import type {
  LanguageModel,
  ModelMessage,
  ModelRequest,
  ModelTools,
  System,
  ToolStep,
} from '../../models/chat/language-model.ts';
import { isSmallModel } from '../../models/chat/language-model.ts';
import { RapportError } from '../../platform/errors.ts';
import type { StageParts, TurnContext } from '../context.ts';
import type { Brief } from './brief.ts';
import { type ComposedPrompt, compose } from './compose.ts';
import { composeForCrisis } from './crisis.ts';
import type { Instruction } from './instruction.ts';
import { goalPart } from './instruction.ts';
import type { PromptPart } from './prompt.ts';
import { fixed, textOf } from './prompt.ts';
import type { ReplyShape } from './reply-shape.ts';
import { replyShape } from './reply-shape.ts';
import { TOOL_RULES } from './standing-rules.ts';
import { TOKENS_AROUND_MESSAGE } from './window.ts';

const SAMPLING = {
  S1: { temperature: 1.1, maxOutputTokens: 1_024 },
  S2: { temperature: 0.9, maxOutputTokens: 4_096 },
} as const;

/** A small model loses the thread above this. */
const SMALL_MODEL_TEMPERATURE = 0.5;

/** A crisis is no time for flair, whatever the user chose. */
const STEADY_TEMPERATURE = 0.4;

const GO_ON = 'Go on from exactly where your last message stopped. Do not repeat any of it.';

/** The most of a context window that is set aside for the reply. */
const REPLY_SHARE = 0.25;

export interface Composition extends ComposedPrompt {
  request: ModelRequest;
  contextTokens: number;
  shape: ReplyShape;
}

function replyRoom(system: System, contextTokens: number): number {
  return Math.min(SAMPLING[system].maxOutputTokens, Math.floor(contextTokens * REPLY_SHARE));
}

export function tokensOfSteps(steps: ToolStep[]): number {
  const texts = steps.flatMap(({ text, calls }) => [text, ...calls.map(({ input, result }) => input + result)]);
  return texts.reduce((sum, text) => sum + estimateTokens(text) + TOKENS_AROUND_MESSAGE, 0);
}

/** A goal that the message touches is shown as something known, never as something to do. */
function guidanceOf({ steering, parts }: Instruction, { line }: ReplyShape): PromptPart[] {
  const touched = steering.moves
    .filter(({ move }) => move === 'mind')
    .map(({ goal, obstacle }) => [
      fixed(`On ${describeDay(goal)} the user wrote: "`),
      goalPart(goal),
      fixed(obstacle ? '". The app cannot give that reminder.' : '"'),
    ]);
  return [...touched, parts, line ? [fixed(line)] : []].flatMap((each) =>
    each.length > 0 ? [fixed('\n'), ...each] : [],
  );
}

export function composeRequest(
  { memory, clock }: StageParts,
  turn: TurnContext,
  brief: Brief,
  contextTokens: number,
  tools?: ModelTools,
): Composition {
  const { conversationId, persona, message, awayMs, userName, state, mood, percept, begun } = turn;
  const { instruction, hasThought, reasoning } = brief;
  const isSmall = isSmallModel(brief.model);
  // A small model that is told the time talks about it, whatever the user said.
  const tellsTime = !isSmall || speaksOfTime(message.text);
  const shape: ReplyShape = begun ? { line: '' } : replyShape(turn, brief);
  const goingOn: ModelMessage[] = begun
    ? [
        { role: 'assistant', text: begun },
        { role: 'user', text: GO_ON },
      ]
    : [];
  const descriptionTokens = tokensOfTools(tools?.offered ?? []);
  const toolTokens = descriptionTokens + tokensOfSteps(tools?.steps ?? []);
  const maxOutputTokens = replyRoom(brief.system, contextTokens);
  const time = { at: clock.now(), zone: clock.zone() };
  const said = [...turn.earlier, { role: 'user' as const, text: message.text }];
  const patterns = new Patterns(() => performance.now());
  const subjectsWith = (consent: false | undefined) =>
    SUBJECTS.filter((subject) => instruction.steering.consents[subject] === consent).map(
      (subject) => SUBJECT_NAMES[subject],
    );
  const guidance = guidanceOf(instruction, shape);
  const maxTokens = contextTokens - maxOutputTokens - toolTokens - estimateTokens(textOf(goingOn));
  const composed = percept.concern
    ? composeForCrisis(turn, { memories: brief.memories, guidance }, maxTokens)
    : compose(
        {
          persona,
          message,
          situation: { time, awayMs, userName, state, mood, tellsTime },
          history: turn.earlier.filter(({ seq }) => seq >= turn.windowStart),
          memories: brief.memories,
          hasTools: tools !== undefined,
          hasThought,
          known: brief.known,
          blocked: subjectsWith(false),
          unasked: subjectsWith(undefined),
          guidance,
          lore: triggeredLore(persona.lorebook, said, macroContext(persona, userName, message), patterns),
          summaryBefore: (seq) => (conversationId === null ? null : memory.summaryBefore(conversationId, seq)),
        },
        maxTokens,
        contextTokens - replyRoom('S2', contextTokens) - descriptionTokens,
      );
  const { system, history, last } = composed.prompt;
  const messages: ModelRequest['messages'] = [
    ...history.map(({ role, text }) => ({ role: role === 'user' ? role : ('assistant' as const), text })),
    { role: 'user', text: textOf(last) },
    ...goingOn,
  ];
  const sampling = {
    temperature: percept.concern
      ? STEADY_TEMPERATURE
      : (turn.settings.temperature ?? (isSmall ? SMALL_MODEL_TEMPERATURE : SAMPLING[brief.system].temperature)),
    maxOutputTokens,
    reasoning,
    enoughWords: shape.enoughWords,
    opening: shape.opening,
  };
  const request = { ...sampling, system: textOf(system), messages, opensWithThought: hasThought };
  const cached = { standingLength: system[0]?.text.length, tools: tools && { ...tools, rules: `${TOOL_RULES}\n\n` } };
  const estimatedTokens = composed.estimatedTokens + toolTokens;
  return { ...composed, estimatedTokens, contextTokens, shape, request: { ...request, ...cached, purpose: 'turn' } };
}

/** Whether composing again could help: the model has learned that its window is smaller than was planned for. */
export async function windowHasShrunk(error: unknown, model: LanguageModel, used: Composition): Promise<boolean> {
  const overflowed = error instanceof RapportError && error.code === 'PROVIDER_CONTEXT_OVERFLOW';
  return overflowed && (await model.contextTokens()) < used.contextTokens;
}
