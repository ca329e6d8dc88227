import type { Provider, System } from './language-model.ts';
import { type LanguageModels, openProvider } from './language-models.ts';
import type { SystemSettings } from './model-settings.ts';

async function withProvider<Result>(
  models: LanguageModels,
  settings: SystemSettings,
  work: (provider: Provider) => Promise<Result>,
): Promise<Result> {
  const provider = openProvider(await models.resolve(settings));
  try {
    return await work(provider);
  } finally {
    await provider.close();
  }
}

/** The ids that a service offers. The settings need not be saved. */
export function listOfferedModels(models: LanguageModels, settings: SystemSettings): Promise<string[]> {
  return withProvider(models, settings, (provider) => provider.listModels());
}

/** Asks a model for a few words, and throws what a turn would throw. The settings need not be saved. */
export function testConnection(models: LanguageModels, settings: SystemSettings, system: System = 'S1') {
  return withProvider(models, settings, async (provider) => {
    const model = provider.model(system, settings.provider.kind === 'local' ? undefined : settings.model);
    const startedAt = performance.now();
    await Array.fromAsync(
      model.stream({
        system: 'Answer with one word.',
        messages: [{ role: 'user', text: 'Say hello.' }],
        temperature: 0,
        maxOutputTokens: 32,
        reasoning: false,
        purpose: 'background',
      }),
    );
    return {
      model: model.id,
      elapsedMs: Math.round(performance.now() - startedAt),
      contextTokens: await model.contextTokens(),
    };
  });
}
