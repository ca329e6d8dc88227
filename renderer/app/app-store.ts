import { create } from 'zustand';
import { useShallow } from 'zustand/react/shallow';
import type { Identity, PreferenceValues } from '../../core/contract.ts';
import { api, unwrap } from '../client/api.ts';
import { type ApiError, toApiError } from '../client/api-error.ts';

export interface Profile {
  id: string;
  name: string | null;
}

/** Whose conversations, memories and relationship are on show. */
export interface Pair {
  personaKey: string;
  userId: string;
}

interface Basics {
  preferences: PreferenceValues;
  identities: Identity[];
  companion: Identity;
  profiles: Profile[];
}

export const useAppStore = create<{ basics?: Basics; error?: ApiError; request?: symbol }>(() => ({}));

/** Loads what every screen needs. Of two loads that overlap, the later one counts. */
export async function loadBasics(): Promise<void> {
  const request = Symbol();
  useAppStore.setState({ request });
  try {
    const [preferences, { identities }, { users }] = await Promise.all([
      unwrap(api.preferences.$get()),
      unwrap(api.identities.$get()),
      unwrap(api.users.$get()),
    ]);
    const companion = identities.find(({ key }) => key === preferences.personaKey);
    if (useAppStore.getState().request !== request || !companion) return;
    useAppStore.setState({ basics: { preferences, identities, companion, profiles: users }, error: undefined });
  } catch (thrown) {
    useAppStore.setState({ error: toApiError(thrown) });
  }
}

/** For components under `App`, which draws nothing until the basics are there. */
export function useBasics<Part>(select: (basics: Basics) => Part): Part {
  return useAppStore(
    useShallow(({ basics }) => {
      if (!basics) throw new Error('The app has not loaded yet.');
      return select(basics);
    }),
  );
}

/** The same object until the companion or the profile changes. Pass it as `query` or spread it into `json`. */
export function usePair(): Pair {
  return useBasics(({ preferences: { personaKey, userId } }) => ({ personaKey, userId }));
}

export function useCompanion(): Identity {
  return useBasics(({ companion }) => companion);
}

/** The name of the profile in use, if it has one. */
export function useUserName(): string | null {
  return useBasics(({ profiles, preferences }) => profiles.find(({ id }) => id === preferences.userId)?.name ?? null);
}

export const nameOf = (profile: Profile | undefined): string => profile?.name ?? 'You';

export async function switchCompanion(personaKey: string): Promise<void> {
  await unwrap(api.identities.switch.$post({ json: { personaKey } }));
  await loadBasics();
}

export async function savePreferences(json: Partial<Omit<PreferenceValues, 'personaKey'>>): Promise<void> {
  await unwrap(api.preferences.$patch({ json }));
  await loadBasics();
}
