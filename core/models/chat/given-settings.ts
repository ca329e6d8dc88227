import type { ProviderConfig } from './config.ts';
import type { ModelSettings, RoutingMode } from './model-settings.ts';

export interface ModelChoices {
  provider?: ProviderConfig;
  providerS2?: ProviderConfig;
  modelS1?: string;
  modelS2?: string;
  routing?: RoutingMode;
}

/** Model settings from a program's options or the command line. */
export function givenSettings(choices: ModelChoices): ModelSettings {
  const { provider = { kind: 'local' }, providerS2, modelS1, modelS2, routing = 'auto' } = choices;
  // Google has a default for each system. Elsewhere, the one model that was named serves both.
  const sharesModel = !providerS2 && (provider.kind === 'openai' || provider.kind === 'local');
  return {
    s1: { provider, model: modelS1 },
    s2: { provider: providerS2 ?? provider, model: modelS2 ?? (sharesModel ? modelS1 : undefined) },
    routing,
  };
}
