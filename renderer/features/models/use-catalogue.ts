import { useEffect } from 'react';
import type { ModelCatalogue } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { onPush } from '../../client/pushes.ts';
import { type Query, useQuery } from '../../client/use-query.ts';

export type Download = ModelCatalogue['downloads'][number];

export const isUnderWay = ({ step }: Download): boolean => step !== 'done' && step !== 'failed';

/** The models that run on this computer, loaded again as downloads move. */
export function useCatalogue(): Query<ModelCatalogue> {
  const catalogue = useQuery('catalogue', () => unwrap(api.models.catalogue.$get()), ['settings']);
  useEffect(() => onPush(({ type }) => type === 'download' && catalogue.reload()), [catalogue.reload]);
  return catalogue;
}
