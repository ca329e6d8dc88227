import type { Clock } from '../base/clock.ts';
import type { Events } from '../base/events.ts';
import type { Participants } from '../conversations/participants.ts';
import type { Secrets } from '../models/secrets.ts';
import type { Personas } from '../personas/personas.ts';
import type { Store } from '../store/open-store.ts';
import type { PeerStore } from '../store/peers.ts';
import type { PublishingStore } from '../store/peers-publishing.ts';

export interface NetworkParts {
  store: Store;
  clock: Clock;
  events: Events;
  secrets: Secrets;
  personas: Personas;
  participants: Participants;
}

export interface NetworkContext extends NetworkParts {
  tables: { peers: PeerStore; publishing: PublishingStore };
  /** Fires when the core closes. */
  closing: AbortSignal;
}
