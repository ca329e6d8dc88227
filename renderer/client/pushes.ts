import { create } from 'zustand';
import type { CoreEvent, PushEvent, Topic } from '../../core/contract.ts';
import { succeeded } from './api.ts';
import { toApiError } from './api-error.ts';
import { readEvents } from './read-events.ts';

const RECONNECT_AFTER_MS = 1_500;

export type Change = Extract<CoreEvent, { type: 'changed' }>;

interface Connection {
  status: 'connecting' | 'open' | 'lost' | 'unauthorized' | 'damaged' | 'locked';
  latest?: PushEvent;
}

const REFUSALS: Record<string, Connection['status']> = {
  UNAUTHORIZED: 'unauthorized',
  DATA_DAMAGED: 'damaged',
  DATA_LOCKED: 'locked',
};

export const useConnection = create<Connection>(() => ({ status: 'connecting' }));

/** Returns the function that ends the subscription. */
export function onPush(listener: (event: PushEvent) => void): () => void {
  return useConnection.subscribe(({ latest }, before) => {
    if (latest && latest !== before.latest) listener(latest);
  });
}

/** Hears of changes to these topics, and, with no argument, of a new connection, before which anything may have changed. */
export function onChange(topics: readonly Topic[], listener: (change?: Change) => void): () => void {
  return onPush((event) => {
    if (event.type === 'ready') listener();
    else if (event.type === 'changed' && topics.includes(event.topic)) listener(event);
  });
}

/** Holds the app's one stream of pushes open for as long as the page lives. */
export async function stayConnected(): Promise<never> {
  for (;;) {
    try {
      for await (const latest of readEvents<PushEvent>(await succeeded(fetch('/api/events')))) {
        useConnection.setState({ status: 'open', latest });
      }
      useConnection.setState({ status: 'lost' });
    } catch (thrown) {
      useConnection.setState({ status: REFUSALS[toApiError(thrown).code] ?? 'lost' });
    }
    await new Promise((resolve) => setTimeout(resolve, RECONNECT_AFTER_MS));
  }
}
