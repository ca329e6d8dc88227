import type { Secrets } from '../../../models/chat/secrets.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Store } from '../../../platform/database/open-store.ts';
import type { Events } from '../../../platform/events.ts';
import type { Personas, PersonaTables } from '../../personas/index.ts';
import type { Profiles, ProfileTables } from '../../profiles/index.ts';
import type { PeerStore, PublishingStore } from './sql.ts';

export interface NetworkParts {
  store: Store & PersonaTables & ProfileTables;
  clock: Clock;
  events: Events;
  secrets: Secrets;
  personas: Personas;
  profiles: Profiles;
  deleteUser(id: string): Promise<void>;
}

export interface NetworkContext extends NetworkParts {
  tables: { peers: PeerStore; publishing: PublishingStore };
  /** Fires when the core closes. */
  closing: AbortSignal;
}
