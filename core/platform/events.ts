import type { ErrorJson } from './errors.ts';

/** The parts of the app that a view may need to load again. */
export type Topic =
  | 'personas'
  | 'users'
  | 'settings'
  | 'conversations'
  | 'relationship'
  | 'memories'
  | 'goals'
  | 'backups'
  | 'tools'
  | 'mcp'
  | 'peers'
  | 'access'
  | 'gym';

/** A message that a companion sent unasked. */
export interface CheckIn {
  personaKey: string;
  userId: string;
  sessionId: string;
  messageId: string;
  /** The companion's. */
  name: string;
  text: string;
  reason: string;
  /** Whether its words should be kept off a screen that others may see. */
  isSensitive: boolean;
  /** Whether it is a reminder that comes well after its time. */
  isLate: boolean;
}

/** Everything that the core pushes to its hosts. */
export type CoreEvent =
  /** The last event of a core whose data was locked, converted, restored, deleted or found damaged. A page loads again on it. */
  | { type: 'replaced' }
  | ({ type: 'check-in' } & CheckIn)
  | { type: 'changed'; topic: Topic; personaKey?: string; userId?: string; sessionId?: string }
  | {
      type: 'download';
      modelId: string;
      step: 'downloading' | 'checking' | 'converting' | 'done' | 'failed';
      doneBytes: number;
      totalBytes: number;
      error?: ErrorJson;
      offerInstead?: string;
    };

export class Events {
  readonly #listeners = new Set<(event: CoreEvent) => void>();

  /** Returns the function that ends the subscription. */
  subscribe(listener: (event: CoreEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  emit(event: CoreEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  changed(topic: Topic, scope: { personaKey?: string; userId?: string } = {}, sessionId?: string): void {
    this.emit({ type: 'changed', topic, personaKey: scope.personaKey, userId: scope.userId, sessionId });
  }
}
