import { queryOptions, useQuery } from '@tanstack/react-query';
import type { Identity, PreferenceValues } from '../../core/contract.ts';
import { api, unwrap } from '../client/api.ts';
import { keyFor, queryClient, refresh } from '../client/queries.ts';
import { fromCore } from '../language/core-sentences.ts';
import { t } from '../language/words.ts';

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

/** What a built-in companion shows of itself, unless the user has rewritten it. */
function translated(identity: Identity): Identity {
  const { builtIn, tagline, starters } = identity;
  return builtIn ? { ...identity, tagline: fromCore(tagline), starters: starters.map(fromCore) } : identity;
}

/** What every screen needs. */
export const basicsQuery = queryOptions({
  queryKey: keyFor(['basics'], ['personas', 'users', 'settings']),
  async queryFn(): Promise<Basics> {
    const [preferences, stored, { users }] = await Promise.all([
      unwrap(api.preferences.$get()),
      unwrap(api.identities.$get()),
      unwrap(api.users.$get()),
    ]);
    const identities = stored.identities.map(translated);
    const companion = identities.find(({ key }) => key === preferences.personaKey);
    if (!companion) throw new Error('The companions changed while they were loading.');
    return { preferences, identities, companion, profiles: users };
  },
  structuralSharing: true,
});

export const loadBasics = (): Promise<void> => refresh(basicsQuery.queryKey);

export const currentPreferences = () => queryClient.getQueryData(basicsQuery.queryKey)?.preferences;

/** For components under `App`, which draws nothing until the basics are there. */
export function useBasics<Part>(select: (basics: Basics) => Part): Part {
  const { data } = useQuery(
    { ...basicsQuery, select: (basics) => ({ part: select(basics) }), refetchOnMount: false },
    queryClient,
  );
  if (!data) throw new Error('The app has not loaded yet.');
  return data.part;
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

export const nameOf = (profile: Profile | undefined): string => profile?.name ?? t('common.you');

export async function switchCompanion(personaKey: string): Promise<void> {
  await unwrap(api.identities.switch.$post({ json: { personaKey } }));
  await loadBasics();
}

export async function savePreferences(json: Partial<Omit<PreferenceValues, 'personaKey'>>): Promise<void> {
  await unwrap(api.preferences.$patch({ json }));
  await loadBasics();
}
