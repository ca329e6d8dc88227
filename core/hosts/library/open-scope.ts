import { type Core, openCore } from '../../open-core.ts';
import { dataFolder } from '../../platform/locations.ts';
import type { readOptions } from './options.ts';
import { Scope } from './scope.ts';

type Options = ReturnType<typeof readOptions>;

async function downloadChatModels({ models: { downloads } }: Core, { s1, s2 }: Options['models']): Promise<void> {
  for (const { provider, model } of s2 ? [s1, s2] : [s1]) {
    if (provider.kind === 'local' && !provider.modelPath) await downloads.ensureChatModel(() => true, model);
  }
}

/** Opens a core for an agent and readies its persona and models. A failure leaves the folder free. */
export async function openScope(options: Options): Promise<Scope> {
  const { persona, models, storagePath, categories, emotionModel, embedder, now } = options;
  const core = openCore({
    program: 'a program that uses the Rapport library',
    dataFolder: storagePath,
    backstoryFolder: options.syntheticDataDir ?? dataFolder(storagePath),
    smallModels: { ...(emotionModel && { emotionModel }), ...(embedder && { embedder }) },
    log: options.verbose ? (line) => process.stderr.write(`${line}\n`) : undefined,
    models,
    categories,
    now,
  });
  try {
    if (persona.custom) core.personas.save(persona.custom);
    // An unknown key or a bad backstory file is reported now, not at the first turn.
    core.personas.inCharacter(persona.key);
    if (options.download) await downloadChatModels(core, models);
    core.memory.start();
    void core.turns.warmUp();
    return new Scope(core, persona.key);
  } catch (error) {
    await core.close();
    throw error;
  }
}
