import { useState } from 'react';
import type { ConversionEvent, ProtectionView } from '../../../core/contract.ts';
import { api, succeeded, unwrap } from '../../client/api.ts';
import { ApiError, unreachable } from '../../client/api-error.ts';
import { keyFor, queryClient, useLoaded } from '../../client/queries.ts';
import { readEvents } from '../../client/read-events.ts';
import { reloadAfter } from '../transfer/reload.ts';

const KEY = ['protection'];
const TOPICS = ['settings'] as const;

export const useProtection = () => useLoaded(KEY, () => unwrap(api.encryption.$get()), TOPICS);

/** For commands. The shell keeps it loaded. */
export const knownProtection = () => queryClient.getQueryData<ProtectionView>(keyFor(KEY, TOPICS));

export const lock = () => reloadAfter(unwrap(api.lock.$post()));

type Request = Promise<Pick<Response, 'status' | 'ok' | 'json' | 'body'>>;

/** Follows an encryption or a decryption, and starts the page again once it is done. */
export function useConversion() {
  const [share, setShare] = useState<number>();
  async function follow(request: Request): Promise<void> {
    setShare(0);
    try {
      for await (const event of readEvents<ConversionEvent>(await succeeded(request))) {
        if (event.type === 'done') return;
        if (event.type === 'error') throw new ApiError(event.error);
        setShare(event.doneBytes / event.totalBytes);
      }
      throw unreachable();
    } catch (error) {
      setShare(undefined);
      throw error;
    }
  }
  return { share, run: (request: Request) => reloadAfter(follow(request)) };
}
