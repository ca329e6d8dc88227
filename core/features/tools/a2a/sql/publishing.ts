import type { Database } from '../../../../platform/database/database.ts';
import type { User } from '../../../profiles/index.ts';

export interface PublishingSettings {
  enabled: boolean;
  /** 0 until one has been picked. */
  port: number;
  personaKeys: string[];
}

export interface Visitor extends User {
  hasToken: boolean;
  lastVisitAt: number | null;
}

/** What other agents may reach, and which of them may. */
export class PublishingStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  settings(): PublishingSettings {
    const row = this.#database.get<{ enabled: number; port: number }>('SELECT enabled, port FROM publishing');
    const personaKeys = this.#database.column<string>('SELECT persona_key FROM published_personas ORDER BY rowid');
    return { enabled: row?.enabled === 1, port: row?.port ?? 0, personaKeys };
  }

  saveSettings({ enabled, port, personaKeys }: PublishingSettings): void {
    this.#database.transaction(() => {
      this.#database.run('INSERT OR REPLACE INTO publishing VALUES (1, ?, ?)', Number(enabled), port);
      this.#database.run('DELETE FROM published_personas');
      for (const key of personaKeys) this.#database.run('INSERT OR IGNORE INTO published_personas VALUES (?)', key);
    });
  }

  /** The users whose ids begin with `prefix`, oldest first. */
  visitors(prefix: string): Visitor[] {
    const rows = this.#database.all<Omit<Visitor, 'hasToken'> & { hasToken: number }>(
      `SELECT id, name, id IN (SELECT user_id FROM invitations) AS hasToken,
         (SELECT max(updated_at) FROM conversations JOIN pairs ON pairs.id = pair_id WHERE user_id = users.id)
           AS lastVisitAt
       FROM users WHERE instr(id, ?) = 1 ORDER BY rowid`,
      prefix,
    );
    return rows.map((row) => ({ ...row, hasToken: row.hasToken === 1 }));
  }

  visitorWith(tokenHash: string): string | undefined {
    return this.#database.value<string>('SELECT user_id FROM invitations WHERE token_hash = ?', tokenHash);
  }

  setTokenHash(userId: string, tokenHash: string): void {
    this.#database.run('INSERT OR REPLACE INTO invitations VALUES (?, ?)', userId, tokenHash);
  }

  removeTokenHash(userId: string): void {
    this.#database.run('DELETE FROM invitations WHERE user_id = ?', userId);
  }
}
