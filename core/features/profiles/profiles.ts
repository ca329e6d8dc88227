import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound, RapportError } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { validate } from '../../platform/validate.ts';
import type { PairQueue } from '../conversations/pair-queue.ts';
import type { TurnMemory } from '../memory/turn-memory.ts';
import type { Personas } from '../personas/personas.ts';
import type { Pair, PairKey } from './sql/pairs.ts';
import type { User } from './sql/users.ts';

export const DEFAULT_USER_ID = 'default_user';
export const userIdSchema = z.string().min(1).max(200).regex(/\S/, 'must not be blank');

/** Marks the users that are other agents. It is in the id so that an archive, which holds no invitations, keeps it. */
export const VISITOR_PREFIX = 'a2a:';
export const isVisitor = (userId: string): boolean => userId.startsWith(VISITOR_PREFIX);

/** No stored pair has this id, so everything read under it is empty. */
const UNMET = 0;

interface Parts {
  store: Store;
  clock: Clock;
  events: Events;
  personas: Personas;
  memory: TurnMemory;
  queue: PairQueue;
}

/** The users, and the pairs that they form with personas. */
export class Participants {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A pair to read from. Asking about two who have not met stores nothing. */
  look(key: PairKey): Pair {
    const { store, personas } = this.#parts;
    const userId = validate(userIdSchema, key.userId, { name: 'userId' });
    const { key: personaKey } = personas.get(key.personaKey).persona;
    return store.pairs.find({ personaKey, userId }) ?? { id: UNMET, personaKey, userId };
  }

  /** A pair to write to. */
  meet(key: PairKey): Pair {
    const { store, clock } = this.#parts;
    const pair = this.look(key);
    if (pair.id !== UNMET) return pair;
    return store.transaction(() => {
      store.users.ensure(pair.userId, clock.now());
      return store.pairs.find(pair) ?? store.pairs.insert(pair);
    });
  }

  /** The pair that a conversation or message belongs to. */
  of({ pairId }: { pairId: number }): Pair {
    const pair = this.#parts.store.pairs.byId(pairId);
    if (!pair) throw notFound('relationship', pairId);
    return pair;
  }

  /** People's profiles, without visiting agents. The default user is always there. */
  users(): User[] {
    const users = this.#parts.store.users.list().filter(({ id }) => !isVisitor(id));
    return users.some(({ id }) => id === DEFAULT_USER_ID) ? users : [{ id: DEFAULT_USER_ID, name: null }, ...users];
  }

  /** Names a user, who is made if need be. */
  saveUser(name: string, id: string = randomUUID()): User {
    const { store, clock, events } = this.#parts;
    store.transaction(() => {
      store.users.ensure(id, clock.now());
      store.users.rename(id, name);
    });
    events.changed('users');
    return { id, name };
  }

  /** Deletes a user with every conversation, memory and relationship of theirs. */
  async deleteUser(id: string): Promise<void> {
    const { store, events } = this.#parts;
    if (id !== DEFAULT_USER_ID && !store.users.find(id)) throw notFound('user', id);
    await this.#erase(
      ({ userId }) => userId === id,
      () => store.users.delete(id),
    );
    events.changed('users');
  }

  /** Deletes a persona with everything that it knew and felt. */
  async deletePersona(key: string): Promise<void> {
    const { store, personas, events } = this.#parts;
    personas.get(key);
    if (store.personas.keys().length === 1) {
      throw new RapportError('INVALID_ARGUMENT', 'This is the only persona. Make another before you delete it.');
    }
    await this.#erase(
      ({ personaKey }) => personaKey === key,
      () => store.personas.delete(key),
    );
    events.changed('personas');
  }

  async #erase(isAffected: (pair: Pair) => boolean, remove: () => void): Promise<void> {
    const { store, memory, queue } = this.#parts;
    const affected = () => store.pairs.list().filter(isAffected);
    await Promise.all(affected().map(({ id }) => queue.stop({ pairId: id })));
    store.transaction(() => {
      for (const pair of affected()) memory.erasePair(pair);
      remove();
    });
    await memory.scrub();
  }
}
