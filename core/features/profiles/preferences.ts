import { z } from 'zod';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import { DEFAULT_PERSONA_KEY } from '../personas/built-in/index.ts';
import type { Personas } from '../personas/personas.ts';
import { DEFAULT_USER_ID, type Participants } from './profiles.ts';

const SETTINGS_KEY = 'preferences';

export const preferencesSchema = z.object({
  /** Who the app opens with. */
  personaKey: z.string(),
  userId: z.string(),
  theme: z.enum(['system', 'light', 'dark']),
  /** Whether the first-run questions have been answered. */
  setupDone: z.boolean(),
});
export type PreferenceValues = z.infer<typeof preferencesSchema>;

const DEFAULTS: PreferenceValues = {
  personaKey: DEFAULT_PERSONA_KEY,
  userId: DEFAULT_USER_ID,
  theme: 'system',
  setupDone: false,
};

interface Parts {
  store: Store;
  events: Events;
  personas: Personas;
  participants: Participants;
}

/** The app's own choices. The library and the CLI are told whom to use and ignore these. */
export class Preferences {
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** A persona or user that has been deleted gives way to one that is there. */
  read(): PreferenceValues {
    const { store } = this.#parts;
    const values = { ...DEFAULTS, ...store.settings.read(SETTINGS_KEY, preferencesSchema.partial().prefault({})) };
    const keys = store.personas.keys();
    return {
      ...values,
      personaKey: keys.includes(values.personaKey) ? values.personaKey : (keys[0] ?? DEFAULTS.personaKey),
      userId: store.users.find(values.userId) ? values.userId : DEFAULTS.userId,
    };
  }

  update(changes: Partial<PreferenceValues>): PreferenceValues {
    const { store, events, personas, participants } = this.#parts;
    const values = { ...this.read(), ...changes };
    personas.get(values.personaKey);
    if (!participants.users().some(({ id }) => id === values.userId)) throw notFound('user', values.userId);
    store.settings.write(SETTINGS_KEY, values);
    events.changed('settings');
    return values;
  }
}
