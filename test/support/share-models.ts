import { vi } from 'vitest';

vi.mock('../../core/models/small/open-inference.ts', async (importOriginal) => {
  const [original, { sharing }] = await Promise.all([importOriginal(), import('./shared-inference.ts')]);
  return { ...original, openInference: sharing(original.openInference) };
});
