import { z } from 'zod';
import { type ProviderConfig, providerConfigSchema } from './config.ts';

/** `auto` asks the local classifier, `model` asks the System 1 model, and the other two force a system. */
export const ROUTING_MODES = ['auto', 'model', 'S1', 'S2'] as const;
export type RoutingMode = (typeof ROUTING_MODES)[number];

export const systemSettingsSchema = z.object({
  provider: providerConfigSchema,
  /** The service's id for the model, or for the built-in provider an id from the catalogue. */
  model: z.string().trim().min(1).optional(),
});
export type SystemSettings = z.infer<typeof systemSettingsSchema>;

export const modelSettingsSchema = z.object({
  s1: systemSettingsSchema.default({ provider: { kind: 'local' } }),
  /** Null runs System 2 where System 1 runs. */
  s2: systemSettingsSchema.nullable().default(null),
  routing: z.enum(ROUTING_MODES).default('auto'),
});
export type ModelSettings = z.infer<typeof modelSettingsSchema>;

/** The name under which a provider's key is kept. It holds the address, so a key never follows a changed one. */
export function secretNameOf(provider: ProviderConfig): string | undefined {
  if (provider.kind === 'local') return undefined;
  return `${provider.kind} ${provider.baseUrl ? new URL(provider.baseUrl).origin : 'default'}`;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

export function isServedHere(provider: ProviderConfig): boolean {
  return provider.kind === 'openai' && LOOPBACK.test(new URL(provider.baseUrl).hostname);
}

export function withoutKey(system: SystemSettings): SystemSettings {
  if (system.provider.kind === 'local') return system;
  const { apiKey: _secret, ...provider } = system.provider;
  return { ...system, provider };
}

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
