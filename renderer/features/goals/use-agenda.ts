import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';

export function useAgenda() {
  const query = usePair();
  const load = () => unwrap(api.goals.$get({ query }));
  return useLoaded(['goals', query], load, ['goals', 'memories', 'relationship', 'settings', 'conversations']);
}
