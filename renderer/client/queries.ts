import { notifyManager, QueryClient, type QueryKey, useMutation, useQuery } from '@tanstack/react-query';
import type { Topic } from '../../core/contract.ts';
import { type ApiError, toApiError } from './api-error.ts';
import { onPush } from './pushes.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    // The core is on this computer and pushes its changes, so the network and the window's focus mean nothing.
    queries: {
      networkMode: 'always',
      retry: false,
      refetchOnWindowFocus: false,
      refetchIntervalInBackground: true,
      // Forms start from the first answer that they see, so none is kept once it is off the screen.
      gcTime: 0,
      // A control shows a chosen value until the next answer, even an equal one.
      structuralSharing: false,
    },
    mutations: { networkMode: 'always', gcTime: 0 },
  },
});

// A button must be busy before a second click can reach it, which the default timer does not promise.
notifyManager.setScheduler(queueMicrotask);

type Topics = readonly (Topic | 'downloads')[];

/** Every query's key starts with the topics that outdate it. */
export const keyFor = (key: QueryKey, topics: Topics): QueryKey => [topics, ...key];

/** Resolves when the request that is under way for this key, if any, has ended. */
export const whenIdle = (queryKey: QueryKey): Promise<void> =>
  queryClient.refetchQueries({ queryKey, exact: true, fetchStatus: 'fetching' }, { cancelRefetch: false });

/**
 * A request that is under way may predate the change, so another follows it. It is not cancelled, or a run of pushes
 * would let no answer through. Never rejects.
 */
export async function refresh(queryKey: QueryKey): Promise<void> {
  await whenIdle(queryKey);
  await queryClient.invalidateQueries({ queryKey, exact: true }, { cancelRefetch: false });
}

/** Anything may have changed before a new connection. */
export function refreshOnPushes(): void {
  onPush((event) => {
    const topic = event.type === 'changed' ? event.topic : event.type === 'download' && 'downloads';
    for (const { queryKey } of queryClient.getQueryCache().findAll({ type: 'active' })) {
      if (event.type === 'ready' || (topic && (queryKey[0] as Topics).includes(topic))) void refresh(queryKey);
    }
  });
}

export interface Loaded<Data> {
  /** Undefined until the first answer for this key. It stays while a reload runs or fails. */
  data: Data | undefined;
  error: ApiError | undefined;
  reload: () => void;
}

/** `key` names what is loaded, across the whole app. It is loaded again when the core reports a change to a topic. */
export function useLoaded<Data>(
  key: QueryKey,
  queryFn: (request: { signal: AbortSignal }) => Promise<Data>,
  topics: Topics = [],
  options?: { staleTime?: number; refetchInterval?: number },
): Loaded<Data> {
  const queryKey = keyFor(key, topics);
  const { data, error } = useQuery({ queryKey, queryFn, ...options }, queryClient);
  return { data, error: error ? toApiError(error) : undefined, reload: () => void refresh(queryKey) };
}

export interface Action<Input extends unknown[]> {
  /** Never rejects. Resolves to whether the work succeeded. */
  run: (...input: Input) => Promise<boolean>;
  pending: boolean;
  error: ApiError | undefined;
}

/** Work that a person starts, with its progress and its failure to show beside the control. */
export function useAction<Input extends unknown[]>(work: (...input: Input) => Promise<unknown>): Action<Input> {
  const mutationFn = (job: () => Promise<unknown>) => job().then(() => true);
  const { mutateAsync, isPending, error } = useMutation({ mutationFn }, queryClient);
  const run = (...input: Input) => mutateAsync(() => work(...input)).catch(() => false);
  return { run, pending: isPending, error: error ? toApiError(error) : undefined };
}
