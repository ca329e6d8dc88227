import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import type { Personas } from '../personas/index.ts';
import { temperamentSchema } from '../personas/index.ts';
import type { Pair } from '../profiles/index.ts';
import type { LedgerEntry, PersonaEntry } from './rules/entries.ts';
import { applyEntry } from './rules/fold.ts';
import { firstState, type MindState } from './rules/state.ts';
import type { LedgerTables } from './sql/ledger.ts';

interface Parts {
  store: Store & LedgerTables;
  clock: Clock;
  personas: Personas;
}

/** Keeps each pair's stored outcomes equal to a fold over its entries. */
export class Ledger {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The state after the last entry, under the persona as it is now. `withoutIds`, in order, are imagined away. */
  state(pair: Pair, withoutIds: number[] = []): MindState {
    const { ledger } = this.#parts.store;
    const persona = this.#personaEntry(pair);
    const [firstLeftOut] = withoutIds;
    const leftOut = new Set(withoutIds);
    const last = (firstLeftOut === undefined ? [] : ledger.activeFrom(pair.id, firstLeftOut))
      .filter(({ id }) => !leftOut.has(id))
      .reduce(
        (state, { entry }) => applyEntry(state, entry).state,
        ledger.stateBefore(pair.id, firstLeftOut) ?? firstState(persona.temperament, persona.version),
      );
    return last.personaVersion === persona.version ? last : applyEntry(last, persona).state;
  }

  /** Adds an entry and returns its id. A persona version enters the ledger just before the first entry under it. */
  append(pair: Pair, entry: LedgerEntry, messageSeq: number | null = null): number {
    const { store } = this.#parts;
    return store.transaction(() => {
      const persona = this.#personaEntry(pair);
      const isKnown = store.ledger.stateBefore(pair.id)?.personaVersion === persona.version;
      const personaId = isKnown ? undefined : store.ledger.append(pair.id, { ...persona, at: entry.at }, null);
      const id = store.ledger.append(pair.id, entry, messageSeq);
      this.replayFrom(pair, personaId ?? id);
      return id;
    });
  }

  /** Folds again from the first entry that changed, if any did. It runs no model and leaves earlier outcomes alone. */
  replayFrom(pair: Pair, ...changedIds: (number | undefined)[]): void {
    const { ledger } = this.#parts.store;
    const id = Math.min(...changedIds.filter((changed) => changed !== undefined));
    if (!Number.isFinite(id)) return;
    // A ledger opens with a persona entry, which replaces these numbers at once.
    const { temperament, version } = this.#personaEntry(pair);
    let state = ledger.stateBefore(pair.id, id) ?? firstState(temperament, version);
    for (const stored of ledger.activeFrom(pair.id, id)) {
      const outcome = applyEntry(state, stored.entry);
      ledger.saveOutcome(stored.id, outcome);
      state = outcome.state;
    }
  }

  #personaEntry({ personaKey }: Pair): PersonaEntry {
    const { persona, version } = this.#parts.personas.get(personaKey);
    return { kind: 'persona', at: this.#parts.clock.now(), version, temperament: temperamentSchema.parse(persona) };
  }
}
