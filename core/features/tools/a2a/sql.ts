import type { Database } from '../../../platform/database/database.ts';
import type { Pair, PairKey, User } from '../../profiles/index.ts';

/** What is kept of an agent card. Its words are the agent's own, and are data. */
export interface PeerCard {
  name: string;
  description: string;
  skills: { name: string; description: string }[];
  endpoint: { url: string; protocolBinding: string; tenant: string };
}

export interface Peer {
  id: string;
  url: string;
  card: PeerCard;
  problem: string | null;
  contactedAt: number;
}

/** Where a conversation stands at a peer. `taskId` is a task that waits for more input. */
export interface PeerContext {
  contextId: string;
  taskId: string | null;
}

const SELECT = 'SELECT id, url, card, problem, contacted_at AS contactedAt FROM peers';

export class PeerStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  list(): Peer[] {
    return this.#read(`${SELECT} ORDER BY rowid`);
  }

  find(id: string): Peer | undefined {
    return this.#read(`${SELECT} WHERE id = ?`, id)[0];
  }

  enabledFor(personaKey: string): Peer[] {
    const enabled = 'SELECT peer_id FROM peer_personas WHERE persona_key = ?';
    return this.#read(`${SELECT} WHERE id IN (${enabled}) ORDER BY rowid`, personaKey);
  }

  insert({ id, url, card, contactedAt }: Omit<Peer, 'problem'>): void {
    const sql = 'INSERT INTO peers (id, url, card, contacted_at) VALUES (?, ?, ?, ?)';
    this.#database.run(sql, id, url, JSON.stringify(card), contactedAt);
  }

  setCard(id: string, card: PeerCard): void {
    this.#database.run('UPDATE peers SET card = ? WHERE id = ?', JSON.stringify(card), id);
  }

  noteContact(id: string, at: number, problem: string | null): void {
    this.#database.run('UPDATE peers SET contacted_at = ?, problem = ? WHERE id = ?', at, problem, id);
  }

  delete(id: string): void {
    this.#database.run('DELETE FROM peers WHERE id = ?', id);
  }

  personaKeys(id: string): string[] {
    return this.#database.column('SELECT persona_key FROM peer_personas WHERE peer_id = ? ORDER BY rowid', id);
  }

  setPersonaKeys(id: string, keys: string[]): void {
    this.#database.run('DELETE FROM peer_personas WHERE peer_id = ?', id);
    for (const key of keys) this.#database.run('INSERT OR IGNORE INTO peer_personas VALUES (?, ?)', id, key);
  }

  consents(id: string): PairKey[] {
    return this.#database.all<PairKey>(
      `SELECT persona_key AS personaKey, user_id AS userId FROM peer_consents JOIN pairs ON pairs.id = pair_id
       WHERE peer_id = ? ORDER BY pair_id`,
      id,
    );
  }

  /** Does nothing if the peer was removed while the user was being asked. */
  addConsent(id: string, pair: Pair): void {
    this.#database.run('INSERT OR IGNORE INTO peer_consents SELECT id, ? FROM peers WHERE id = ?', pair.id, id);
  }

  removeConsent(id: string, pair: Pair): void {
    this.#database.run('DELETE FROM peer_consents WHERE peer_id = ? AND pair_id = ?', id, pair.id);
  }

  context(id: string, conversationId: string): PeerContext | undefined {
    return this.#database.get<PeerContext>(
      'SELECT context_id AS contextId, task_id AS taskId FROM peer_contexts WHERE peer_id = ? AND conversation_id = ?',
      id,
      conversationId,
    );
  }

  /** A context that another conversation has is not kept, nor one at a peer that has been removed. */
  setContext(id: string, conversationId: string, context: PeerContext | undefined): void {
    this.#database.run('DELETE FROM peer_contexts WHERE peer_id = ? AND conversation_id = ?', id, conversationId);
    if (!context) return;
    this.#database.run(
      `INSERT OR IGNORE INTO peer_contexts (conversation_id, peer_id, context_id, task_id)
       SELECT :conversationId, id, :contextId, :taskId FROM peers WHERE id = :id`,
      { id, conversationId, ...context },
    );
  }

  #read(sql: string, ...parameters: string[]): Peer[] {
    const rows = this.#database.all<Omit<Peer, 'card'> & { card: string }>(sql, ...parameters);
    return rows.map((row) => ({ ...row, card: JSON.parse(row.card) }));
  }
}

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
