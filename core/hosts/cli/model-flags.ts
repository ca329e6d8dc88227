import { resolve } from 'node:path';
import { type ProviderConfig, type ProviderKind, providerConfigSchema } from '../../models/chat/config.ts';
import { givenSettings, type ModelSettings, type SystemSettings } from '../../models/chat/model-settings.ts';
import { RapportError } from '../../platform/errors.ts';
import { validate } from '../../platform/validate.ts';
import type { ModelFlags } from './flags.ts';

const KINDS_THAT_TAKE: [field: keyof ModelFlags, kinds: ProviderKind[]][] = [
  ['modelPath', ['local']],
  ['projectId', ['vertex']],
  ['location', ['vertex']],
  ['baseUrl', ['openai', 'gemini', 'vertex']],
];

const asFlag = (field: string) => `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

function providerOf(flags: ModelFlags): ProviderConfig | undefined {
  const given = KINDS_THAT_TAKE.filter(([field]) => flags[field] !== undefined);
  const kind = flags.provider ?? given[0]?.[1][0];
  if (!kind) return undefined;
  const misplaced = given.find(([, kinds]) => !kinds.includes(kind));
  if (misplaced) {
    const [field, kinds] = misplaced;
    throw new RapportError(
      'INVALID_ARGUMENT',
      `${asFlag(field)} is for --provider ${kinds.join(' or ')}, not ${kind}.`,
    );
  }
  const { baseUrl, modelPath, projectId, location, contextTokens } = flags;
  const config = { kind, baseUrl, modelPath: modelPath && resolve(modelPath), projectId, location, contextTokens };
  return validate(providerConfigSchema, config, { spell: (path) => asFlag(path.join('.')) });
}

/** Settings that stand alone, if the flags name a provider. */
export function settingsFromFlags(flags: ModelFlags): ModelSettings | undefined {
  const provider = providerOf(flags);
  return provider && givenSettings({ provider, modelS1: flags.modelS1, modelS2: flags.modelS2 });
}

export function adjustsSavedSettings({ modelS1, modelS2, contextTokens }: ModelFlags): boolean {
  return (modelS1 ?? modelS2 ?? contextTokens) !== undefined;
}

/** The saved providers, with the models and the window that the flags ask for. */
export function adjustSettings({ s1, s2, routing }: ModelSettings, flags: ModelFlags): ModelSettings {
  const adjust = ({ provider, model }: SystemSettings, wanted = model): SystemSettings => ({
    provider: { ...provider, contextTokens: flags.contextTokens ?? provider.contextTokens },
    model: wanted,
  });
  return { s1: adjust(s1, flags.modelS1), s2: s2 || flags.modelS2 ? adjust(s2 ?? s1, flags.modelS2) : null, routing };
}
