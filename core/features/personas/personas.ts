import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { readBackstoryFile } from './backstory-file.ts';
import { BUILT_IN_PERSONAS, builtInPersona } from './built-in/index.ts';
import { parsePersona, stemOfKey } from './parse-persona.ts';
import { checkPictures } from './pictures.ts';
import type { Persona } from './rules/persona.ts';
import type { PersonaTables, PersonaVersion } from './sql.ts';

/** The built-in personas that this folder has been given once. One that the user then deletes stays deleted. */
const SEEDED = { key: 'seededPersonas', schema: z.array(z.string()).default([]) };

interface Parts {
  store: Store & PersonaTables;
  clock: Clock;
  events: Events;
  /** A folder of `<persona key>.json` files whose memories join the backstory without being stored. */
  backstoryFolder?: string;
}

export class Personas {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  seedBuiltIns(): void {
    const { store } = this.#parts;
    const seeded = store.settings.read(SEEDED.key, SEEDED.schema);
    const unseeded = BUILT_IN_PERSONAS.map(parsePersona).filter(({ key }) => !seeded.includes(key));
    if (unseeded.length === 0) return;
    store.transaction(() => {
      for (const persona of unseeded) if (!store.personas.latest(persona.key)) this.save(persona);
      store.settings.write(SEEDED.key, [...seeded, ...unseeded.map(({ key }) => key)]);
    });
  }

  list(): PersonaVersion[] {
    return this.#parts.store.personas.keys().map((key) => this.get(key));
  }

  get(key: string): PersonaVersion {
    const { personas } = this.#parts.store;
    const found = personas.latest(key);
    if (found) return found;
    const known = personas.keys().join(', ');
    throw new RapportError('UNKNOWN_PERSONA', `There is no persona with the key "${key}". Choose one of ${known}.`);
  }

  /** The persona as a turn sees it. */
  inCharacter(key: string): Persona {
    const { persona } = this.get(key);
    const { backstoryFolder } = this.#parts;
    if (!backstoryFolder) return persona;
    return { ...persona, backstory: [...persona.backstory, ...readBackstoryFile(backstoryFolder, key)] };
  }

  /** Makes a new version under the persona's key, unless nothing has changed. */
  save(persona: Persona): PersonaVersion {
    const { store, clock, events } = this.#parts;
    checkPictures(store, persona);
    const latest = store.personas.latest(persona.key);
    if (latest && isDeepStrictEqual(latest.persona, persona)) return latest;
    const saved = { persona, version: (latest?.version ?? 0) + 1, savedAt: clock.now() };
    store.transaction(() => store.personas.addVersion(saved));
    events.changed('personas', { personaKey: persona.key });
    return saved;
  }

  /** Saves a new persona, numbering its key if that is taken. */
  create(input: unknown): PersonaVersion {
    const persona = parsePersona(input);
    return this.save({ ...persona, key: this.freeKey(persona.key) });
  }

  /** The key itself, or with a number if it is taken. */
  freeKey(wanted: string): string {
    const taken = new Set(this.#parts.store.personas.keys());
    let key = wanted;
    for (let number = 2; taken.has(key) || builtInPersona(key); number++) key = `${stemOfKey(wanted)}_${number}`;
    return key;
  }

  update(key: string, input: unknown): PersonaVersion {
    this.get(key);
    return this.save({ ...parsePersona(input), key });
  }

  versions(key: string): PersonaVersion[] {
    this.get(key);
    return this.#parts.store.personas.versions(key);
  }

  /** Saves an earlier version as the newest, or a built-in persona as it is shipped, even one that was deleted. */
  restore(key: string, version: number | 'built-in'): PersonaVersion {
    const source =
      version === 'built-in' ? builtInPersona(key) : this.versions(key).find((old) => old.version === version)?.persona;
    if (!source) throw version === 'built-in' ? notFound('built-in persona', key) : notFound('version', version);
    return this.save(parsePersona(source));
  }
}
