import { useEffect } from 'react';
import type { RelationshipView } from '../../../core/contract.ts';
import { usePair } from '../../app/app-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { type Query, useQuery } from '../../client/use-query.ts';

/** A mood fades with the clock, of which no event tells. */
const LOOK_AGAIN_MS = 60_000;

export function useRelationshipNow(): Query<RelationshipView> {
  const query = usePair();
  const relationship = useQuery(query, () => unwrap(api.relationship.$get({ query })), ['relationship', 'personas']);
  useEffect(() => {
    const timer = setInterval(relationship.reload, LOOK_AGAIN_MS);
    return () => clearInterval(timer);
  }, [relationship.reload]);
  return relationship;
}
