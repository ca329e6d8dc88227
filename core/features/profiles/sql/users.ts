import type { Database } from '../../../platform/database/database.ts';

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
