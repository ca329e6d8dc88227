import { useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Topic } from '../../core/contract.ts';
import { type ApiError, toApiError } from './api-error.ts';
import { onChange } from './pushes.ts';

export interface Query<Data> {
  /** Undefined until the first answer for this key. It stays while a reload runs or fails. */
  data: Data | undefined;
  error: ApiError | undefined;
  reload: () => void;
}

/**
 * Loads now, when `key` changes (compared as JSON) and when the core reports a change to one of `topics`.
 * One request runs at a time, and the answer for an earlier key is dropped.
 */
export function useQuery<Data>(key: unknown, load: () => Promise<Data>, topics: readonly Topic[] = []): Query<Data> {
  const identity = JSON.stringify([key, topics]);
  const [result, setResult] = useState<{ identity: string; data?: Data; error?: ApiError }>();
  const run = useRef(() => {});
  const loadNow = useEffectEvent(load);
  const subscribe = useEffectEvent((listener: () => void) => onChange(topics, listener));

  useEffect(() => {
    let [isCurrent, isLoading, isStale] = [true, false, false];
    const refresh = async () => {
      isStale = isLoading;
      if (isLoading) return;
      isLoading = true;
      const outcome = await loadNow().then(
        (data) => ({ data, error: undefined }),
        (thrown) => ({ error: toApiError(thrown) }),
      );
      isLoading = false;
      if (!isCurrent) return;
      setResult((before) => ({ ...(before?.identity === identity && before), identity, ...outcome }));
      if (isStale) void refresh();
    };
    run.current = refresh;
    void refresh();
    const unsubscribe = subscribe(refresh);
    return () => {
      isCurrent = false;
      unsubscribe();
    };
  }, [identity]);

  const current = result?.identity === identity ? result : undefined;
  return { data: current?.data, error: current?.error, reload: useCallback(() => run.current(), []) };
}
