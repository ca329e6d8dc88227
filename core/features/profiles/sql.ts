import type { Database } from '../../platform/database/database.ts';

export interface PairKey {
  personaKey: string;
  userId: string;
}

/** One persona and one user. Everything that a companion knows and feels belongs to a pair. */
export interface Pair extends PairKey {
  id: number;
}

const SELECT = 'SELECT id, persona_key AS personaKey, user_id AS userId FROM pairs';

export class PairStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  find({ personaKey, userId }: PairKey): Pair | undefined {
    return this.#database.get<Pair>(`${SELECT} WHERE persona_key = ? AND user_id = ?`, personaKey, userId);
  }

  byId(id: number): Pair | undefined {
    return this.#database.get<Pair>(`${SELECT} WHERE id = ?`, id);
  }

  list(): Pair[] {
    return this.#database.all<Pair>(`${SELECT} ORDER BY id`);
  }

  insert({ personaKey, userId }: PairKey): Pair {
    const { rowId } = this.#database.run('INSERT INTO pairs (persona_key, user_id) VALUES (?, ?)', personaKey, userId);
    return { id: rowId, personaKey, userId };
  }
}

export interface User {
  id: string;
  name: string | null;
}

export class UserStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): User[] {
    return this.#database.all<User>('SELECT id, name FROM users ORDER BY rowid');
  }

  find(id: string): User | undefined {
    return this.#database.get<User>('SELECT id, name FROM users WHERE id = ?', id);
  }

  ensure(id: string, at: number): void {
    this.#database.run('INSERT OR IGNORE INTO users (id, created_at) VALUES (?, ?)', id, at);
  }

  rename(id: string, name: string | null): void {
    this.#database.run('UPDATE users SET name = ? WHERE id = ?', name, id);
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM users WHERE id = ?', id);
  }
}

export type ProfileTables = ReturnType<typeof profileTables>;

export function profileTables(database: Database) {
  return { users: new UserStore(database), pairs: new PairStore(database) };
}
