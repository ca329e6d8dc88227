import { afterAll } from 'vitest';
import { openInference } from '../../core/models/small/open-inference.ts';
import { modelsFolder } from '../../core/platform/locations.ts';

/** The default models, shared by the tests of one file. */
export function realInference(choice = {}) {
  const inference = openInference({ modelsFolder: modelsFolder(), ...choice });
  afterAll(() => inference.close());
  return inference;
}
