import type { Store } from '../../platform/database/open-store.ts';
import { RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { listChatModels } from './built-in/index.ts';
import type { ProviderConfig } from './config.ts';
import { GoogleService } from './google/google-service.ts';
import type { LanguageModel, Provider, System } from './language-model.ts';
import { LocalProvider } from './local/local-provider.ts';
import {
  isServedHere,
  type ModelSettings,
  modelSettingsSchema,
  type SystemSettings,
  secretNameOf,
  withoutKey,
} from './model-settings.ts';
import { OpenAiService } from './openai/openai-service.ts';
import { RemoteProvider } from './remote/remote-provider.ts';
import type { Secrets } from './secrets.ts';

/** Does no I/O and loads no SDK: a missing key, file or server shows on first use. */
export function openProvider(config: ProviderConfig): Provider {
  if (config.kind === 'local') return new LocalProvider(config);
  return new RemoteProvider(config.kind === 'openai' ? new OpenAiService(config) : new GoogleService(config), config);
}

const SETTINGS_KEY = 'models';
const SYSTEMS = ['S1', 'S2'] as const;

/** Where a provider's key comes from. The key itself never leaves the core. */
export type KeySource = 'given' | 'saved' | 'environment' | 'none';
type Key = { source: KeySource; apiKey?: string };

interface Parts {
  store: Store;
  events: Events;
  secrets: Secrets;
  modelsFolder: string;
  /** Settings from a program or the command line. They hold until the user saves others. */
  given?: ModelSettings;
}

/** Turns the model settings into language models, and keeps their providers open. */
export class LanguageModels {
  readonly #parts: Parts;
  readonly #providers = new Map<string, Provider>();
  #given: ModelSettings | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#given = parts.given;
  }

  /** It may hold keys that a program gave: pass each system through `withoutKey` before showing it. */
  settings(): ModelSettings {
    return this.#given ?? this.#parts.store.settings.read(SETTINGS_KEY, modelSettingsSchema.prefault({}));
  }

  /** A provider's `apiKey` is kept apart: left out, the saved one stays; empty, it is removed. */
  async save({ s1, s2, routing }: ModelSettings): Promise<void> {
    const { store, secrets, events } = this.#parts;
    for (const { provider } of s2 ? [s1, s2] : [s1]) {
      const name = secretNameOf(provider);
      if (name && 'apiKey' in provider && provider.apiKey !== undefined)
        await secrets.set(name, provider.apiKey.trim());
    }
    store.settings.write(SETTINGS_KEY, { s1: withoutKey(s1), s2: s2 && withoutKey(s2), routing });
    this.#given = undefined;
    await this.#closeUnused();
    events.changed('settings');
  }

  async forSystem(system: System): Promise<LanguageModel> {
    const settings = this.#settingsOf(system);
    const config = await this.resolve(settings);
    const key = JSON.stringify(config);
    const provider = this.#providers.get(key) ?? openProvider(config);
    this.#providers.set(key, provider);
    return provider.model(system, config.kind === 'local' ? undefined : settings.model);
  }

  /** A provider's settings with its key or its model file filled in. */
  async resolve({ provider, model }: SystemSettings): Promise<ProviderConfig> {
    if (provider.kind === 'local') return { ...provider, modelPath: provider.modelPath ?? this.#installedPath(model) };
    const { apiKey } = await this.keyOf(provider);
    return apiKey ? { ...provider, apiKey } : provider;
  }

  async keyOf(provider: ProviderConfig): Promise<Key> {
    const own = await this.#ownKey(provider);
    const apiKey = process.env.RAPPORT_API_KEY?.trim();
    if (own.apiKey || !apiKey || !(await this.#takesEnvironmentKey(provider))) return own;
    return { source: 'environment', apiKey };
  }

  async close(): Promise<void> {
    await Promise.all([...this.#providers.values()].map((provider) => provider.close()));
    this.#providers.clear();
  }

  async #ownKey(provider: ProviderConfig): Promise<Key> {
    const name = secretNameOf(provider);
    if (!name) return { source: 'none' };
    if ('apiKey' in provider && provider.apiKey?.trim()) return { source: 'given', apiKey: provider.apiKey.trim() };
    const saved = await this.#parts.secrets.get(name);
    return saved ? { source: 'saved', apiKey: saved } : { source: 'none' };
  }

  /**
   * One key must not reach two services. It is for the first in the settings that has none of its own, and a server on
   * this computer comes last. Until the settings name a service, it is for the one that is being set up.
   */
  async #takesEnvironmentKey(provider: ProviderConfig): Promise<boolean> {
    if (provider.kind === 'local') return false;
    const services = SYSTEMS.map((system) => this.#settingsOf(system).provider).filter(secretNameOf);
    const keys = await Promise.all(services.map((service) => this.#ownKey(service)));
    const keyless = services.filter((_, index) => !keys[index]?.apiKey);
    const taker = keyless.find((service) => !isServedHere(service)) ?? keyless[0];
    return taker ? secretNameOf(taker) === secretNameOf(provider) : services.length === 0;
  }

  #settingsOf(system: System): SystemSettings {
    const { s1, s2 } = this.settings();
    return system === 'S2' ? (s2 ?? s1) : s1;
  }

  #installedPath(id: string | undefined): string {
    const models = listChatModels(this.#parts.modelsFolder);
    const model = models.find((candidate) => (id === undefined ? candidate.installed : candidate.id === id));
    if (model?.installed) return model.path;
    if (id !== undefined && !model) {
      const known = models.map((candidate) => candidate.id).join(', ');
      throw new RapportError(
        'MODEL_MISSING',
        `There is no built-in model "${id}". Choose one of ${known}, or a GGUF file.`,
      );
    }
    throw new RapportError(
      'MODEL_MISSING',
      `${model ? `${model.name} has not been downloaded` : 'No chat model has been downloaded'} yet. Download one in Settings (with the CLI, pass --yes; with the library, download: true), or choose a GGUF file or a model service.`,
      { fields: [{ field: 'model', message: 'has not been downloaded' }] },
    );
  }

  /** A built-in model that is no longer chosen must give its memory back. */
  async #closeUnused(): Promise<void> {
    const configs = SYSTEMS.map((system) => this.resolve(this.#settingsOf(system)).catch(() => null));
    const inUse = (await Promise.all(configs)).map((config) => JSON.stringify(config));
    for (const [key, provider] of this.#providers) {
      if (inUse.includes(key)) continue;
      this.#providers.delete(key);
      await provider.close();
    }
  }
}
