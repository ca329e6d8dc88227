import { existsSync, mkdtempDisposableSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { ModelAgentOptions } from '../../../features/gym/index.ts';
import type { System } from '../../../models/chat/language-model.ts';
import { dataFolder } from '../../../platform/locations.ts';
import { obtainChatModels } from '../chat-model.ts';
import type { CommonFlags } from '../flags.ts';
import { settingsFromFlags } from '../model-flags.ts';
import { withCore } from '../with-core.ts';

/**
 * Reads the model and the persona that the flags ask for, and lets go of the data folder before the run. Where that
 * folder is not needed or does not exist, a temporary one gives the defaults, so that the user's is never created.
 */
export async function chooseModel(flags: CommonFlags & { system?: System }): Promise<ModelAgentOptions> {
  const { DATABASE_FILE } = await import('../../../platform/database/database.ts');
  const isNeeded = flags.persona !== undefined || !settingsFromFlags(flags);
  const readsOwn = isNeeded && existsSync(join(dataFolder(flags.data), DATABASE_FILE));
  const temporary = readsOwn ? undefined : mkdtempDisposableSync(join(tmpdir(), 'rapport-gym-'));
  const system = flags.system ?? (flags.modelS2 && !flags.modelS1 ? 'S2' : 'S1');
  const opening = { program: 'rapport gym', access: 'guest' } as const;
  return withCore({ ...flags, data: temporary?.path ?? flags.data }, opening, async (core) => {
    const persona = flags.persona === undefined ? undefined : core.personas.get(flags.persona).persona;
    await obtainChatModels(core, flags);
    const { s1, s2 } = core.models.chat.settings();
    const settings = system === 'S2' ? (s2 ?? s1) : s1;
    return { provider: await core.models.chat.resolve(settings), model: settings.model, system, persona };
  }).finally(() => temporary?.remove());
}
