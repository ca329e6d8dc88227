import type { ModelCatalogue } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { type Loaded, useLoaded } from '../../client/queries.ts';

export type Download = ModelCatalogue['downloads'][number];

export const isUnderWay = ({ step }: Download): boolean => step !== 'done' && step !== 'failed';

/** The models that run on this computer, loaded again as downloads move. */
export function useCatalogue(): Loaded<ModelCatalogue> {
  return useLoaded(['catalogue'], () => unwrap(api.models.catalogue.$get()), ['settings', 'downloads']);
}
