import { totalmem } from 'node:os';
import { type ErrorJson, notFound, RapportError, toRapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import {
  installChatModel,
  listChatModels,
  nextAvailableChatModel,
  recommendedChatModel,
} from '../chat/built-in/index.ts';
import type { DownloadProgress } from './progress.ts';

export interface DownloadState extends Omit<DownloadProgress, 'step'> {
  step: DownloadProgress['step'] | 'done' | 'failed';
  error?: ErrorJson;
  /** After a refusal, the next chat model that can be had. */
  offerInstead?: string;
}

/** Model downloads, which outlive the request that began them. */
export class Downloads {
  readonly #modelsFolder: string;
  readonly #events: Events;
  readonly #states = new Map<string, DownloadState>();
  readonly #running = new Map<string, { controller: AbortController; finished: Promise<DownloadState> }>();

  constructor(modelsFolder: string, events: Events) {
    this.#modelsFolder = modelsFolder;
    this.#events = events;
  }

  chatModels() {
    const recommendedId = recommendedChatModel(totalmem()).id;
    return listChatModels(this.#modelsFolder).map((model) => ({ ...model, recommended: model.id === recommendedId }));
  }

  /** The latest news of each download since the core opened. */
  states(): DownloadState[] {
    return [...this.#states.values()];
  }

  report(state: DownloadState): DownloadState {
    this.#states.set(state.modelId, state);
    this.#events.emit({ type: 'download', ...state });
    return state;
  }

  /** Settles, and never rejects, with the state in which the download ended. */
  start(modelId: string): Promise<DownloadState> {
    const model = this.chatModels().find(({ id }) => id === modelId);
    if (!model) throw notFound('chat model', modelId);
    const running = this.#running.get(modelId);
    if (running) return running.finished;
    const controller = new AbortController();
    const finished = this.#download(modelId, model.downloadBytes, controller.signal);
    this.#running.set(modelId, { controller, finished });
    return finished;
  }

  /**
   * Makes sure that there is a chat model, and returns its id: the named one, or else any that is installed, or else
   * the best that suits this computer and can be had. `consents` is asked before each download.
   */
  async ensureChatModel(
    consents: (model: { name: string; downloadBytes: number }) => boolean | Promise<boolean>,
    namedId?: string,
  ): Promise<string | undefined> {
    const models = this.chatModels();
    const byId = (id?: string) => models.find((model) => model.id === id);
    let model = namedId
      ? byId(namedId)
      : (models.find(({ installed }) => installed) ?? models.find(({ recommended }) => recommended));
    while (model && !model.installed && (await consents(model))) {
      const { error, offerInstead } = await this.start(model.id);
      if (!error) return model.id;
      if (namedId || !offerInstead) throw RapportError.fromJSON(error);
      model = byId(offerInstead);
    }
    return model?.installed ? model.id : undefined;
  }

  /** What was fetched so far is kept, so that starting again resumes. */
  async cancel(modelId: string): Promise<void> {
    const running = this.#running.get(modelId);
    running?.controller.abort();
    await running?.finished;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#running.keys()].map((modelId) => this.cancel(modelId)));
  }

  async #download(modelId: string, totalBytes: number, signal: AbortSignal): Promise<DownloadState> {
    const options = { modelsFolder: this.#modelsFolder, signal };
    this.report({ modelId, step: 'downloading', doneBytes: 0, totalBytes });
    try {
      await installChatModel(modelId, { ...options, onProgress: (progress) => this.report(progress) });
      return this.report({ modelId, step: 'done', doneBytes: totalBytes, totalBytes });
    } catch (thrown) {
      const error = toRapportError(thrown).toJSON();
      const next =
        error.code === 'DOWNLOAD_REFUSED'
          ? await nextAvailableChatModel(modelId, options).catch(() => undefined)
          : undefined;
      return this.report({ modelId, step: 'failed', doneBytes: 0, totalBytes, error, offerInstead: next?.id });
    } finally {
      this.#running.delete(modelId);
    }
  }
}
