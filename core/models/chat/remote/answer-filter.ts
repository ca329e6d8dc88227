import { emptyAnswer } from '../complete.ts';
import type { ModelEvent, ModelTools, ToolRequest } from '../language-model.ts';
import { beforeStop, newCallId } from '../messages.ts';
import { CALL_OPENINGS, readWrittenCalls } from '../written-calls.ts';

/**
 * Holds back what must not reach the caller yet: blanks that may be all there is, calls until the answer is whole, and
 * call markup that a server failed to parse and sent as text.
 */
export class AnswerFilter {
  /** Whether the answer was empty because all of it was a call that is unreadable or forbidden. */
  hasLostCall = false;
  readonly #modelId: string;
  readonly #tools: ModelTools | undefined;
  readonly #calls: ToolRequest[] = [];
  #held = '';
  #hasSpoken = false;

  constructor(modelId: string, tools?: ModelTools) {
    this.#modelId = modelId;
    this.#tools = tools;
  }

  *pass(event: ModelEvent): Iterable<ModelEvent> {
    if (event.type === 'tool') this.#calls.push(event.call);
    else if (event.type === 'finish') yield* this.#finish(event);
    else {
      this.#held += event.delta;
      yield* this.#release(beforeStop(this.#held, this.#tools ? CALL_OPENINGS : []).length);
    }
  }

  *#release(length: number): Iterable<ModelEvent> {
    const delta = this.#held.slice(0, length);
    if ((this.#hasSpoken ? delta : delta.trim()) === '') return;
    this.#held = this.#held.slice(length);
    this.#hasSpoken = true;
    yield { type: 'text', delta };
  }

  *#finish(finish: Extract<ModelEvent, { type: 'finish' }>): Iterable<ModelEvent> {
    const written = readWrittenCalls(this.#held, this.#tools?.offered ?? [], finish.reason === 'length');
    // Some servers send a call both ways.
    const calls = this.#calls.length > 0 ? this.#calls : written.calls;
    const hasTriedToCall = calls.length > 0 || written.rest !== this.#held;
    this.#held = written.rest;
    yield* this.#release(this.#held.length);
    // Ollama ignores `tool_choice`, so a model may call when it has to speak.
    if (!this.#hasSpoken && (calls.length === 0 || this.#tools?.mayCall === false)) {
      this.hasLostCall = hasTriedToCall;
      throw emptyAnswer(this.#modelId, finish.reason);
    }

    const usedIds = new Set(this.#tools?.steps.flatMap((step) => step.calls.map(({ id }) => id)));
    for (const call of calls) {
      const id = usedIds.has(call.id) ? newCallId() : call.id;
      usedIds.add(id);
      yield { type: 'tool', call: { ...call, id } };
    }
    yield finish;
  }
}
