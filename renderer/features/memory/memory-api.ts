import type { InferResponseType } from 'hono/client';
import type { Fact, FactChange } from '../../../core/contract.ts';
import { type Pair, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';

export type Found = InferResponseType<typeof api.memories.$get, 200>['memories'][number];
export type Category = InferResponseType<typeof api.memory.categories.$get, 200>['categories'][number];

/** The API lists every kind of memory in one shape, in which a fact has all of a fact's fields. */
export const isFact = (found: Found): found is Found & Fact => found.kind === 'fact';

export function changeFact(id: string, json: FactChange): Promise<Fact> {
  return unwrap(api.memories[':id'].$patch({ param: { id }, json }));
}

export function setPaused(pair: Pair, paused: boolean) {
  return unwrap(api.memory.status.$patch({ json: { ...pair, paused } }));
}

export function useCategories() {
  const query = usePair();
  return useLoaded(
    ['categories', query],
    async () => (await unwrap(api.memory.categories.$get({ query }))).categories,
    ['memories'],
  );
}

/** It follows conversations too, since each new message waits to be learned from. */
export function useMemoryStatus() {
  const query = usePair();
  return useLoaded(['memory-status', query], () => unwrap(api.memory.status.$get({ query })), [
    'memories',
    'conversations',
  ]);
}
