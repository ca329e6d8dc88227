import { z } from 'zod';
import type { Store } from '../../platform/database/open-store.ts';
import { chooseModels } from './manifest.ts';

const SETTINGS_KEY = 'smallModels';

/** Ids from the manifest. One that is left out is the default. */
export const smallModelChoiceSchema = z.object({
  emotionModel: z.string().optional(),
  embedder: z.string().optional(),
});
export type SmallModelChoice = z.infer<typeof smallModelChoiceSchema>;

/** An emotion model that an earlier version stored is passed over, since the reader is the only one. */
export function readSmallModelChoice(store: Store): SmallModelChoice {
  return store.settings.read(SETTINGS_KEY, smallModelChoiceSchema.pick({ embedder: true }).prefault({}));
}

/** It takes effect when the core is next opened. */
export function saveSmallModelChoice(store: Store, choice: SmallModelChoice): void {
  chooseModels(choice);
  store.settings.write(SETTINGS_KEY, choice);
}
