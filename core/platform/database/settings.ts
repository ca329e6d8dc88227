import type { z } from 'zod';
import type { Database } from './database.ts';

export class SettingStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** The stored value, or the schema's default when there is none. */
  read<Schema extends z.ZodType>(key: string, schema: Schema): z.output<Schema> {
    const stored = this.#database.value<string>('SELECT value FROM settings WHERE key = ?', key);
    return schema.parse(stored === undefined ? undefined : JSON.parse(stored));
  }

  write(key: string, value: unknown): void {
    this.#database.run('INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)', key, JSON.stringify(value));
  }
}
