import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { eld } from 'eld/extrasmall';

/** Gives a detector that chooses among these languages. Its tables are loaded at the first call. */
export function detectorOf(languages: readonly string[]): () => typeof eld {
  let detector: typeof eld | undefined;
  return () => {
    if (detector) return detector;
    // Its callers are synchronous, and the package offers `require` no entry by name.
    const loaded: { eld: typeof eld } = createRequire(import.meta.url)(
      fileURLToPath(import.meta.resolve('eld/extrasmall')),
    );
    detector = loaded.eld.newInstance();
    detector.setLanguageSubset([...languages]);
    return detector;
  };
}
