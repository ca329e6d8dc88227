import type { RelationshipView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { type Loaded, useLoaded } from '../../client/queries.ts';

/** A mood fades with the clock, of which no event tells. */
const LOOK_AGAIN_MS = 60_000;

export function useRelationshipNow(): Loaded<RelationshipView> {
  const query = usePair();
  const load = () => unwrap(api.relationship.$get({ query }));
  return useLoaded(['relationship', query], load, ['relationship', 'personas'], { refetchInterval: LOOK_AGAIN_MS });
}
