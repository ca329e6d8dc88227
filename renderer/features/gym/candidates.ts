import type { SystemSettings } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { PLACES } from '../models/places.ts';
import { formOf } from '../models/system-form.ts';
import { useCatalogue } from '../models/use-catalogue.ts';

/** The same for settings that mean the same model, whatever its window or timeout. */
export function keyOf(settings: SystemSettings): string {
  const { place, baseUrl, projectId, location, modelPath, model } = formOf(settings);
  return JSON.stringify([place, baseUrl, projectId, location, modelPath || model]);
}

export function placeOf(settings: SystemSettings): string {
  const { place, baseUrl } = formOf(settings);
  return place === 'openai' ? new URL(baseUrl).host : (PLACES.find(({ value }) => value === place)?.label ?? '');
}

export const distinct = (all: SystemSettings[]): SystemSettings[] =>
  all.filter((one, index) => all.findIndex((other) => keyOf(other) === keyOf(one)) === index);

/** The models that can be compared: those in use, the built-in ones that are here, and what the services offer. */
export function useCandidates() {
  const saved = useLoaded(['settings'], () => unwrap(api.models.settings.$get()), ['settings']);
  const catalogue = useCatalogue();
  const { settings, geminiDefaults } = saved.data ?? {};
  const builtIn = catalogue.data?.chatModels ?? [];
  const installed = builtIn
    .filter((model) => model.installed)
    .map(({ id }): SystemSettings => ({ provider: { kind: 'local' }, model: id }));
  const services = distinct(
    [settings?.s1, settings?.s2].flatMap((one) =>
      one && one.provider.kind !== 'local' ? { provider: one.provider } : [],
    ),
  );
  const listings = useLoaded(['listings', services], () =>
    Promise.all(
      services.map((json) =>
        unwrap(api.models.offered.$post({ json })).then(
          ({ models }) => ({ offered: models.map((model) => ({ ...json, model })), problem: undefined }),
          (problem: Error) => ({ offered: [], problem }),
        ),
      ),
    ),
  );
  const offered = listings.data?.flatMap((listing) => listing.offered) ?? [];

  /** Settings that name no model stand for the one that the core would pick. */
  const named = (one: SystemSettings, system: 'S1' | 'S2'): SystemSettings[] => {
    const { place, model, baseUrl } = formOf(one);
    if (model || place === 'file') return [one];
    if (place === 'builtIn') return installed.slice(0, 1).map((first) => ({ ...one, model: first.model }));
    const listed = offered.find((other) => formOf(other).baseUrl === baseUrl)?.model;
    return [{ ...one, model: place === 'openai' ? listed : geminiDefaults?.[system] }];
  };
  const inUse = settings && { S1: named(settings.s1, 'S1'), S2: named(settings.s2 ?? settings.s1, 'S2') };

  return {
    isLoaded: Boolean(settings && catalogue.data && listings.data),
    error: saved.error ?? catalogue.error,
    listingError: listings.data?.find(({ problem }) => problem)?.problem,
    reload: () => [saved, catalogue, listings].map((query) => query.reload()),
    settings,
    all: distinct([...(inUse?.S1 ?? []), ...(inUse?.S2 ?? []), ...installed, ...offered]),
    isUsedFor: (system: 'S1' | 'S2', one: SystemSettings) => inUse?.[system].map(keyOf).includes(keyOf(one)) ?? false,
    nameOf(one: SystemSettings): string {
      const { place, model, modelPath } = formOf(one);
      if (place === 'file') return modelPath.replace(/^.*[\\/]/, '');
      const name = place === 'builtIn' ? builtIn.find(({ id }) => id === model)?.name : undefined;
      return name ?? (model || t('gym.defaultModel'));
    },
  };
}

export type Candidates = ReturnType<typeof useCandidates>;
