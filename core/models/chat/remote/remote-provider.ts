import { cancelled, RapportError } from '../../../platform/errors.ts';
import type { ProviderConfig } from '../config.ts';
import type { LanguageModel, Provider, System } from '../language-model.ts';
import { unlessAborted, Watchdog } from '../watchdog.ts';
import { explain, timedOut } from './failures.ts';
import { RemoteModel } from './remote-model.ts';
import type { DescribedModel, ListedModel, Service } from './service.ts';

const LISTING_MS = 10_000;
/** Sent to a server that lists no models. Such a server has one model and ignores the name. */
const UNNAMED_MODEL = 'default';

type Limits = Pick<ProviderConfig, 'contextTokens' | 'timeoutMs'>;

export class RemoteProvider implements Provider {
  readonly #service: Service;
  readonly #limits: Limits;
  readonly #models = new Map<string | undefined, RemoteModel>();
  readonly #closing = new AbortController();
  #listing: Promise<ListedModel[]> | undefined;

  constructor(service: Service, limits: Limits) {
    this.#service = service;
    this.#limits = limits;
  }

  model(system: System, chosenId?: string): LanguageModel {
    const id = chosenId?.trim() || this.#service.defaultModels?.[system];
    const model =
      this.#models.get(id) ??
      new RemoteModel({
        service: this.#service,
        id: id ?? UNNAMED_MODEL,
        describe: () => this.#describe(id),
        timeoutMs: this.#limits.timeoutMs,
        closed: this.#closing.signal,
      });
    this.#models.set(id, model);
    return model;
  }

  async listModels(signal?: AbortSignal): Promise<string[]> {
    const listed = await this.#list(signal);
    this.#listing = Promise.resolve(listed);
    return listed.map(({ id }) => id);
  }

  async close(): Promise<void> {
    this.#closing.abort();
  }

  async #list(callerSignal?: AbortSignal): Promise<ListedModel[]> {
    const signal = AbortSignal.any([this.#closing.signal, ...(callerSignal ? [callerSignal] : [])]);
    const watchdog = new Watchdog(signal);
    watchdog.allow(Math.min(LISTING_MS, this.#limits.timeoutMs ?? LISTING_MS));
    try {
      return await unlessAborted(this.#service.list(watchdog.signal), watchdog.signal);
    } catch (error) {
      if (signal.aborted) throw cancelled();
      if (watchdog.timedOutAfterMs) throw timedOut(this.#service, watchdog.timedOutAfterMs);
      throw explain(error, { service: this.#service });
    } finally {
      watchdog.stop();
    }
  }

  /** A failed listing counts as empty, as the call that follows will name the fault. A server that was down is asked again. */
  #rememberedListing(): Promise<ListedModel[]> {
    this.#listing ??= this.#list().catch((error: unknown) => {
      const { code, retryable } = explain(error, { service: this.#service });
      if (retryable && code !== 'PROVIDER_TIMEOUT') this.#listing = undefined;
      return [];
    });
    return this.#listing;
  }

  async #describe(id?: string): Promise<DescribedModel> {
    const { contextTokens } = this.#limits;
    const needsListing = !this.#service.defaultModels && !(id && contextTokens);
    const listing = needsListing ? await this.#rememberedListing() : [];
    if (id === undefined && listing.some(({ isPriced }) => isPriced)) {
      const message = `${this.#service.name} charges for its models, so Rapport picks none. Choose a model from its list.`;
      throw new RapportError('PROVIDER_UNKNOWN_MODEL', message);
    }
    const listed = listing.find((model) => id === undefined || model.id === id);
    return {
      id: id ?? listed?.id ?? UNNAMED_MODEL,
      contextTokens: contextTokens ?? listed?.contextTokens ?? this.#service.defaultContextTokens,
    };
  }
}
