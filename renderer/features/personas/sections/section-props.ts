import type { Draft } from '../draft.ts';

/** What every section of the editor is given. */
export interface SectionProps {
  draft: Draft;
  /** The persona as it was last saved, or as it started. */
  before: Draft;
  /** Whether the editor opened on a card that describes them, in place of a drive and a belief. */
  leadsWithCard: boolean;
  /** Replaces these top-level fields. After an `await`, pass a function of the latest draft. */
  change: (changes: Partial<Draft> | ((latest: Draft) => Partial<Draft>)) => void;
  /** A sentence on what is wrong at or under a dotted path. Pass it as the field's `error`, so that it can be focused. */
  problemWith: (path: string) => string | undefined;
}
