import type { Database } from '../../platform/database/database.ts';
import { builtInPersona } from './built-in/index.ts';
import { type Persona, personaSchema } from './rules/persona.ts';

export interface PersonaVersion {
  persona: Persona;
  version: number;
  savedAt: number;
}

export interface Picture {
  mediaType: string;
  bytes: Uint8Array;
}

interface VersionRow {
  key: string;
  definition: string;
  version: number;
  savedAt: number;
}

const SELECT = 'SELECT persona_key AS key, definition, version, created_at AS savedAt FROM persona_versions';
const LATEST = 'WHERE persona_key = ? ORDER BY version DESC LIMIT 1';
/** Tells one saved version from another without reading its definition, which a lorebook makes megabytes long. */
const STAMP = "concat_ws(' ', rowid, version, created_at, octet_length(definition))";

/** A stored definition, with the fields that were added after it was saved. */
export function readDefinition(key: string, definition: string) {
  const saved = JSON.parse(definition);
  const shipped = builtInPersona(key);
  // The shipped examples would fight a voice that the user has changed.
  const exampleDialogue = saved.speakingStyle === shipped?.speakingStyle ? shipped?.exampleDialogue : undefined;
  return personaSchema.parse({ exampleDialogue, ...saved });
}

function fromRow({ key, definition, version, savedAt }: VersionRow): PersonaVersion {
  return { persona: { ...readDefinition(key, definition), key }, version, savedAt };
}

export class PersonaStore {
  readonly #database: Database;
  /** A turn asks for its persona many times, and a large one is slow to parse. */
  readonly #parsed = new Map<string, { stamp: string; latest: PersonaVersion }>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** In the order in which they were made. */
  keys(): string[] {
    return this.#database.column<string>('SELECT key FROM personas ORDER BY rowid');
  }

  latest(key: string): PersonaVersion | undefined {
    const stamp = this.#database.value<string>(`SELECT ${STAMP} FROM persona_versions ${LATEST}`, key);
    const parsed = this.#parsed.get(key);
    if (parsed && parsed.stamp === stamp) return parsed.latest;
    const row = this.#database.get<VersionRow>(`${SELECT} ${LATEST}`, key);
    if (!row || stamp === undefined) return undefined;
    const latest = fromRow(row);
    this.#parsed.set(key, { stamp, latest });
    return latest;
  }

  /** Newest first. */
  versions(key: string): PersonaVersion[] {
    return this.#database.all<VersionRow>(`${SELECT} WHERE persona_key = ? ORDER BY version DESC`, key).map(fromRow);
  }

  addVersion({ persona, version, savedAt }: PersonaVersion): void {
    const { key, ...definition } = persona;
    this.#parsed.delete(key);
    this.#database.run('INSERT OR IGNORE INTO personas (key, created_at) VALUES (?, ?)', key, savedAt);
    this.#database.run(
      'INSERT INTO persona_versions (persona_key, version, definition, created_at) VALUES (?, ?, ?, ?)',
      key,
      version,
      JSON.stringify(definition),
      savedAt,
    );
  }

  /** Takes the pictures that only this persona showed with it. */
  delete(key: string): void {
    this.#database.run(
      `WITH shown (persona_key, id) AS MATERIALIZED (
         SELECT persona_key, definition ->> '$.avatar.picture' FROM persona_versions
         UNION
         SELECT persona_key, value ->> 'picture' FROM persona_versions, json_each(definition, '$.sprites'))
       DELETE FROM pictures WHERE id IN (
         SELECT id FROM shown WHERE persona_key = :key EXCEPT SELECT id FROM shown WHERE persona_key <> :key)`,
      { key },
    );
    this.#parsed.delete(key);
    this.#database.run('DELETE FROM personas WHERE key = ?', key);
  }

  picture(id: string): Picture | undefined {
    return this.#database.get<Picture>('SELECT media_type AS mediaType, bytes FROM pictures WHERE id = ?', id);
  }

  hasPicture(id: string): boolean {
    return this.#database.get('SELECT 1 FROM pictures WHERE id = ?', id) !== undefined;
  }

  addPicture(id: string, { mediaType, bytes }: Picture): void {
    this.#database.run('INSERT OR IGNORE INTO pictures (id, media_type, bytes) VALUES (?, ?, ?)', id, mediaType, bytes);
  }
}

export interface PersonaTables {
  personas: PersonaStore;
}
