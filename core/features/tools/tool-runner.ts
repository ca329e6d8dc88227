import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { ToolRequest } from '../../models/chat/language-model.ts';
import { cancelled, RapportError, toRapportError } from '../../platform/errors.ts';
import { excerpt } from '../../platform/text.ts';
import type { PromptMemory } from '../memory/index.ts';
import { cutResult, markedResult } from './rules/fit-tools.ts';
import type { ApprovalAnswer, ApprovalRequest, ToolCall } from './rules/tool-call.ts';
import type { ToolTables } from './sql.ts';
import type { Tool, ToolContext, ToolInput, ToolOutput } from './tool.ts';
import { BUILT_IN } from './tool.ts';

const LONGEST_NAME = 64;
const REFUSALS = {
  byUser: 'The user did not allow this, so it was not done.',
  nobodyToAsk: 'This needs the user’s consent, which cannot be asked for here, so it was not done.',
};

export type Approve = (request: ApprovalRequest, signal: AbortSignal) => ApprovalAnswer | Promise<ApprovalAnswer>;

export interface ToolListener {
  /** Asks the user about a call. Without it, every call that needs consent is refused. */
  approve?: Approve;
  /** Hears of a call as it starts to run, and when it has ended. */
  onTool?: (call: ToolCall) => void;
}

type Outcome = ToolOutput & Pick<ToolCall, 'status' | 'durationMs'>;

/** Null for anything but a JSON object. A model that has nothing to pass may write nothing. */
function readInput(json: string): ToolInput | null {
  try {
    const input = JSON.parse(json.trim() || '{}') ?? {};
    return typeof input === 'object' && !Array.isArray(input) ? input : null;
  } catch {
    return null;
  }
}

/** Runs the calls of one turn: asks for consent, and keeps the record. */
export class ToolRunner {
  readonly calls: ToolCall[] = [];
  /** What the calls showed the model. */
  readonly memories: PromptMemory[] = [];
  readonly #store: ToolTables;
  readonly #context: ToolContext;
  readonly #listener: ToolListener;
  /** The user is not asked twice about the same call. */
  readonly #refused = new Set<string>();
  #hasReadOutside = false;

  constructor(store: ToolTables, context: ToolContext, listener: ToolListener) {
    this.#store = store;
    this.#context = context;
    this.#listener = listener;
  }

  /** Returns what the model is told. A call that fails or is refused has a result too, so the reply can go on. */
  async run(request: ToolRequest, offered: Tool[], maxTokens: number): Promise<string> {
    const tool = offered.find(({ name }) => name === request.name);
    const input = readInput(request.input);
    const name = excerpt(request.name, LONGEST_NAME).toWellFormed();
    const recorded = Object.entries(input ?? {}).filter(([field]) => !tool?.unrecorded?.includes(field));
    const started: ToolCall = {
      ...{ id: randomUUID(), name, title: tool?.title ?? name, origin: tool?.origin ?? BUILT_IN },
      ...{ status: 'running', input: Object.fromEntries(recorded), result: null, offer: null, durationMs: 0 },
    };
    const {
      status,
      text,
      summary,
      memories = [],
      offer = null,
      durationMs,
    } = await this.#attempt(tool, input, started);
    const result = cutResult(text, maxTokens);
    const call = { ...started, status, result: summary ?? result, offer, durationMs };
    this.#store.toolCalls.insert(this.#context.message, call);
    this.calls.push(call);
    this.memories.push(...memories);
    this.#listener.onTool?.(call);
    return markedResult(status === 'failed' ? `The call failed. ${result}` : result);
  }

  async #attempt(tool: Tool | undefined, input: ToolInput | null, call: ToolCall): Promise<Outcome> {
    let startedAt: number | undefined;
    const durationMs = () => (startedAt === undefined ? 0 : Math.round(performance.now() - startedAt));
    try {
      if (!tool) throw new RapportError('NOT_FOUND', 'There is no tool of that name.');
      if (!input) throw new RapportError('INVALID_ARGUMENT', 'The model’s input for it was not a JSON object.');
      const refusal = await this.#refusalOf(tool, input, call);
      if (refusal) return { status: 'refused', text: refusal, durationMs: 0 };
      this.#listener.onTool?.(call);
      // A failure's message may come from outside too.
      this.#hasReadOutside ||= tool.origin.kind !== 'built-in';
      startedAt = performance.now();
      return { ...(await tool.run(input, this.#context)), status: 'done', durationMs: durationMs() };
    } catch (thrown) {
      const { message } = this.#context.signal.aborted ? cancelled() : toRapportError(thrown);
      return { status: 'failed', text: message, durationMs: durationMs() };
    }
  }

  /** Why a call must not run, or null if it may. */
  async #refusalOf(tool: Tool, input: ToolInput, { id, name, title, origin }: ToolCall): Promise<string | null> {
    const consent = tool.consent(input, this.#context, this.#hasReadOutside);
    if (!consent || consent.isStanding) return null;
    const { approve } = this.#listener;
    if (!approve) return REFUSALS.nobodyToAsk;
    const sameCall = JSON.stringify([name, input]);
    if (this.#refused.has(sameCall)) return REFUSALS.byUser;

    const answer = await this.#ask(approve, {
      ...{ id, name, title, origin, input: structuredClone(input) },
      sessionId: this.#context.message.conversationId,
      question: consent.question ?? null,
      mayAlways: consent.allowAlways !== undefined,
    });
    if (answer === 'always') consent.allowAlways?.();
    if (answer === 'always' || answer === 'once') return null;
    this.#refused.add(sameCall);
    return REFUSALS.byUser;
  }

  /** A stop ends the wait, whether or not `approve` heeds its signal. */
  async #ask(approve: Approve, request: ApprovalRequest): Promise<unknown> {
    const { signal } = this.#context;
    signal.throwIfAborted();
    const answered = new AbortController();
    const stopped = once(signal, 'abort', { signal: answered.signal }).catch(() => undefined);
    try {
      const answer = await Promise.race([stopped, approve(request, signal)]);
      signal.throwIfAborted();
      return answer;
    } finally {
      answered.abort();
    }
  }
}
