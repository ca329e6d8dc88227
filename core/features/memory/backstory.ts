import { hash } from 'node:crypto';
import { termsOf } from '../../language/terms.ts';
import { similarity } from '../../models/small/similarity.ts';
import { toRapportError } from '../../platform/errors.ts';
import type { Urgency } from '../../platform/workers.ts';
import type { BackstoryMemory, Persona } from '../personas/index.ts';
import type { MemoryContext } from './context.ts';
import type { Query } from './rules/query.ts';
import { type Match, matchOf, scoreAlone } from './rules/score.ts';

export type RankedBackstory = Match & { id: string; text: string; score: number };

interface Entry {
  id: string;
  text: string;
  terms: string[];
  vector: Float32Array | undefined;
  isStored: boolean;
}

interface Embedding {
  urgency: Urgency;
  /** Without it, new vectors stay in this process. */
  stores: boolean;
}

/** A turn waits for this many new vectors. The rest follow in the background, and are found by their words meanwhile. */
const EMBEDDED_IN_A_TURN = 24;
/** Twice the longest backstory. */
const MAX_CACHED = 10_000;

export const backstoryId = (text: string): string => hash('sha256', text).slice(0, 32);

/** Ranks a persona's synthetic memories. Vectors are kept by the hash of their text, so an edit costs only what changed. */
export class Backstory {
  readonly #context: MemoryContext;
  readonly #entries = new Map<string, Entry>();
  #filling: Promise<void> | undefined;

  constructor(context: MemoryContext) {
    this.#context = context;
  }

  /** Best first. */
  async rank(
    persona: Persona,
    query: Query,
    vector: Float32Array,
    { urgency, stores }: Embedding,
  ): Promise<RankedBackstory[]> {
    if (this.#entries.size > MAX_CACHED) this.#entries.clear();
    const entries = persona.backstory.map((memory) => this.#entryOf(memory));
    const missing = entries.filter((entry) => !entry.vector);
    await this.#embed(missing.splice(0, urgency === 'turn' ? EMBEDDED_IN_A_TURN : missing.length), urgency);
    if (stores) this.#store(persona, entries);
    if (missing.length > 0) this.#filling ??= this.#fill(missing, () => stores && this.#store(persona, entries));
    return [...new Map(entries.map((entry) => [entry.id, entry])).values()]
      .map(({ id, text, terms, vector: own }) => {
        const match = matchOf(query, own ? similarity(own, vector) : 0, terms);
        return { ...match, id, text, score: scoreAlone(query, match, 'companion') };
      })
      .sort((left, right) => right.score - left.score);
  }

  /** Removes the stored vectors of memories that are no longer in any persona's backstory. */
  prune(): void {
    const { store, tables } = this.#context;
    const kept = store.personas.keys().flatMap((key) => store.personas.latest(key)?.persona.backstory ?? []);
    if (tables.vectors.keepBackstory(kept.map(({ memoryText }) => backstoryId(memoryText)))) this.#entries.clear();
  }

  async settled(): Promise<void> {
    await this.#filling;
  }

  #entryOf({ memoryText: text, tags }: BackstoryMemory): Entry {
    const searched = [text, ...tags].join(' ');
    const cached = this.#entries.get(searched);
    if (cached) return cached;
    const id = backstoryId(text);
    const vector = this.#context.tables.vectors.ofBackstory(id);
    const entry = { id, text, terms: termsOf(searched), vector, isStored: vector !== undefined };
    this.#entries.set(searched, entry);
    return entry;
  }

  async #embed(entries: Entry[], urgency: Urgency): Promise<void> {
    if (entries.length === 0) return;
    const vectors = await this.#context.inference.embed(
      entries.map(({ text }) => text),
      urgency,
    );
    for (const [index, entry] of entries.entries()) entry.vector = vectors[index];
  }

  /** Does nothing for a persona that was deleted while its backstory was being embedded. */
  #store({ key }: Persona, entries: Entry[]): void {
    const { store, tables } = this.#context;
    const fresh = entries.filter(({ vector, isStored }) => vector && !isStored);
    if (fresh.length === 0 || !store.personas.latest(key)) return;
    store.transaction(() => {
      for (const { id, vector } of fresh) if (vector) tables.vectors.saveBackstory(id, vector);
    });
    for (const entry of fresh) entry.isStored = true;
  }

  async #fill(missing: Entry[], afterEach: () => void): Promise<void> {
    try {
      do {
        await this.#embed(missing.splice(0, EMBEDDED_IN_A_TURN), 'background');
        afterEach();
      } while (missing.length > 0 && !this.#context.closing.aborted);
    } catch (error) {
      this.#context.log(`memory: the backstory was not embedded (${toRapportError(error).code})`);
    }
    this.#filling = undefined;
  }
}
