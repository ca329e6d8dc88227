import { basename } from 'node:path';
import { cancelled, RapportError } from '../../../platform/errors.ts';
import type { ProviderConfig } from '../config.ts';
import { overflowError, windowAfterOverflow } from '../context-window.ts';
import type { LanguageModel, ModelEvent, ModelRequest, Provider } from '../language-model.ts';
import { unlessAborted } from '../watchdog.ts';
import { answer, fits } from './answer.ts';
import { assertGguf, type Engine, loadEngine, modelMissing } from './engine.ts';
import { PromptFormat } from './prompt.ts';
import { ShownTools } from './shown-tools.ts';

type LocalConfig = Extract<ProviderConfig, { kind: 'local' }>;

interface Loaded {
  engine: Engine;
  format: PromptFormat;
  shownTools: ShownTools;
  plannedTokens: number;
}

/** llama.cpp in this process. One loaded file serves both systems, one call at a time. */
export class LocalProvider implements Provider {
  readonly #config: LocalConfig;
  readonly #model: LanguageModel;
  readonly #closing = new AbortController();
  #loading: Promise<Loaded> | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();

  constructor(config: LocalConfig) {
    this.#config = config;
    this.#model = {
      id: basename(config.modelPath ?? 'no model'),
      isBuiltIn: true,
      contextTokens: async () => (await this.#load()).plannedTokens,
      canCallTools: async () => (await this.#load()).format.canCallTools,
      stream: (request) => this.#stream(request),
    };
  }

  model(): LanguageModel {
    return this.#model;
  }

  async listModels(): Promise<string[]> {
    await assertGguf(this.#modelPath());
    return [this.#model.id];
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const loading = this.#loading;
    this.#loading = undefined;
    // Disposal waits for any evaluation under way. A load that failed has cleaned up after itself.
    const loaded = await loading?.catch(() => undefined);
    await loaded?.engine.llama.dispose();
  }

  #modelPath(): string {
    if (!this.#config.modelPath) throw modelMissing('No chat model is installed.');
    return this.#config.modelPath;
  }

  async #load(): Promise<Loaded> {
    if (this.#closing.signal.aborted) throw cancelled();
    this.#loading ??= loadEngine(this.#modelPath(), this.#config.contextTokens).then(
      (engine) => {
        const format = new PromptFormat(engine);
        return { engine, format, shownTools: new ShownTools(engine, format), plannedTokens: engine.windowTokens };
      },
      (error: unknown) => {
        this.#loading = undefined;
        throw error;
      },
    );
    return this.#loading;
  }

  async *#stream(request: ModelRequest): AsyncIterable<ModelEvent> {
    const signal = AbortSignal.any([this.#closing.signal, ...(request.signal ? [request.signal] : [])]);
    const earlierCalls = this.#lastCall;
    const thisCall = Promise.withResolvers<void>();
    this.#lastCall = earlierCalls.then(() => thisCall.promise);
    try {
      await unlessAborted(earlierCalls, signal);
      const loaded = await unlessAborted(this.#load(), signal);
      const prompt = loaded.shownTools.promptFor(request);
      if (!fits(prompt, request, loaded.engine)) {
        loaded.plannedTokens = windowAfterOverflow(loaded.plannedTokens, request, loaded.engine.windowTokens);
        throw overflowError(this.#model.id);
      }
      yield* answer(loaded.engine, prompt, request, signal);
    } catch (error) {
      if (signal.aborted) throw cancelled();
      if (error instanceof RapportError) throw error;
      const message = `${this.#model.id} failed while answering. Try again, or choose another model.`;
      throw new RapportError('PROVIDER_FAILED', message, { retryable: true, cause: error });
    } finally {
      thisCall.resolve();
    }
  }
}
