import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { LANGUAGE_CHOICES } from '../../language/interface-languages.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { validate } from '../../platform/validate.ts';
import type { Personas, PersonaTables } from '../personas/index.ts';
import { DEFAULT_PERSONA_KEY } from '../personas/index.ts';
import type { Pair, PairKey, ProfileTables, User } from './sql.ts';

export const DEFAULT_USER_ID = 'default_user';
export const userIdSchema = z.string().min(1).max(200).regex(/\S/, 'must not be blank');

/** Whose data a request is about. A route takes them in its JSON body if it has one, and otherwise in its query. */
export const pairFields = z.object({
  personaKey: z.string().min(1).optional().describe('By default, the persona that was last switched to'),
  userId: userIdSchema.optional().describe(`By default, ${DEFAULT_USER_ID}`),
});

/** Marks the users that are other agents. It is in the id so that an archive, which holds no invitations, keeps it. */
export const VISITOR_PREFIX = 'a2a:';
export const isVisitor = (userId: string): boolean => userId.startsWith(VISITOR_PREFIX);

/** No stored pair has this id, so everything read under it is empty. */
const UNMET = 0;

const PREFERENCES_KEY = 'preferences';

export const preferencesSchema = z.object({
  /** Who the app opens with. */
  personaKey: z.string(),
  userId: z.string(),
  theme: z.enum(['system', 'light', 'dark']),
  /** Of the interface. */
  language: z.enum(LANGUAGE_CHOICES),
  /** Whether the first-run questions have been answered. */
  setupDone: z.boolean(),
});

export type PreferenceValues = z.infer<typeof preferencesSchema>;

const DEFAULT_PREFERENCES: PreferenceValues = {
  personaKey: DEFAULT_PERSONA_KEY,
  userId: DEFAULT_USER_ID,
  theme: 'system',
  language: 'system',
  setupDone: false,
};

interface Parts {
  store: Store & PersonaTables & ProfileTables;
  clock: Clock;
  events: Events;
  personas: Personas;
}

/** The users, and the pairs that they form with personas. */
export class Profiles {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Whom a request means. Unless it says, that is the default user and the persona that was last switched to. */
  keyOf({ personaKey, userId }: Partial<PairKey>): PairKey {
    return { personaKey: personaKey ?? this.preferences().personaKey, userId: userId ?? DEFAULT_USER_ID };
  }

  /** A pair to read from. Asking about two who have not met stores nothing. */
  look(named: Partial<PairKey>): Pair {
    const key = this.keyOf(named);
    const { store, personas } = this.#parts;
    const userId = validate(userIdSchema, key.userId, { name: 'userId' });
    const { key: personaKey } = personas.get(key.personaKey).persona;
    return store.pairs.find({ personaKey, userId }) ?? { id: UNMET, personaKey, userId };
  }

  /** A pair to write to. */
  meet(key: Partial<PairKey>): Pair {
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

  /** The app's own choices, which the library and the CLI ignore. A persona or user that is gone gives way. */
  preferences(): PreferenceValues {
    const { store } = this.#parts;
    const values = {
      ...DEFAULT_PREFERENCES,
      ...store.settings.read(PREFERENCES_KEY, preferencesSchema.partial().prefault({})),
    };
    const keys = store.personas.keys();
    return {
      ...values,
      personaKey: keys.includes(values.personaKey) ? values.personaKey : (keys[0] ?? DEFAULT_PREFERENCES.personaKey),
      userId: store.users.find(values.userId) ? values.userId : DEFAULT_PREFERENCES.userId,
    };
  }

  updatePreferences(changes: Partial<PreferenceValues>): PreferenceValues {
    const { store, events, personas } = this.#parts;
    const values = { ...this.preferences(), ...changes };
    personas.get(values.personaKey);
    if (!this.users().some(({ id }) => id === values.userId)) throw notFound('user', values.userId);
    store.settings.write(PREFERENCES_KEY, values);
    events.changed('settings');
    return values;
  }
}
