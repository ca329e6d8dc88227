import type { ModelRequest, ToolSpec } from '../language-model.ts';
import { fits } from './answer.ts';
import type { Engine } from './engine.ts';
import type { Prompt, PromptFormat } from './prompt.ts';

/**
 * Tools stand at the start of a prompt, so a turn that is offered none, as in a crisis, would wait for the whole
 * conversation to be read again. While the cache holds that conversation they stay in view, and cannot be called.
 */
export class ShownTools {
  readonly #engine: Engine;
  readonly #format: PromptFormat;
  #shown: { system: string; rules: string; offered: ToolSpec[]; stableTokens: number } | undefined;

  constructor(engine: Engine, format: PromptFormat) {
    this.#engine = engine;
    this.#format = format;
  }

  promptFor(request: ModelRequest): Prompt {
    if (request.purpose !== 'turn') return this.#format.render(request);
    const continued = request.tools ? undefined : this.#continued(request);
    if (continued) return continued;
    const prompt = this.#format.render(request);
    const { tools, stableTokens } = prompt;
    this.#shown = tools && { system: request.system, rules: tools.rules ?? '', offered: tools.offered, stableTokens };
    return prompt;
  }

  #continued(request: ModelRequest): Prompt | undefined {
    if (!this.#shown || this.#shown.system.replace(this.#shown.rules, '') !== request.system) return undefined;
    const { system, offered, stableTokens } = this.#shown;
    const prompt = this.#format.render({ ...request, system, tools: { offered, steps: [], mayCall: false } });
    const isHeld = this.#engine.caches.turn.sharedWith(prompt.tokens) >= stableTokens;
    return isHeld && fits(prompt, request, this.#engine) ? prompt : undefined;
  }
}
