import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import type { Correction, Topic } from '../../../core/contract.ts';
import type { Pair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';

/** A deleted message or an edited persona changes what this screen shows, too. */
export const TOPICS: readonly Topic[] = ['relationship', 'conversations', 'personas'];

/** Whether the figures are shown beside the words. */
export const useNumbers = create(persist(() => ({ shown: false }), { name: 'rapport.relationship-numbers' }));

export async function correct(pair: Pair, correction: Correction): Promise<void> {
  await unwrap(api.relationship.corrections.$post({ json: { ...pair, ...correction } }));
}

export async function takeBack(query: Pair, id: number): Promise<void> {
  await unwrap(api.relationship.corrections[':id'].$delete({ query, param: { id: String(id) } }));
}
