import type { Clock } from '../../../platform/clock.ts';
import type { Store } from '../../../platform/database/open-store.ts';
import { RapportError } from '../../../platform/errors.ts';
import type { Conversations, Message } from '../../conversations/index.ts';
import type { Pair, PairKey, Profiles, ProfileTables } from '../../profiles/index.ts';
import type { ToolTables } from '../sql.ts';
import { checkChanges, refuse, type State } from './changes.ts';
import type { StateOwner } from './sql.ts';

const MOST_KEYS = 1_000;

export interface StateParts {
  store: Store & ProfileTables & ToolTables;
  clock: Clock;
  profiles: Profiles;
  conversations: Conversations;
}

/** Where state is seen from. */
export interface StatePlace {
  pair: Pair;
  conversationId: string | null;
  /** The `temp:` state. There is none outside a turn. */
  temporary?: Map<string, unknown>;
  /** The message that is being answered. What is saved for it goes when its reply does. */
  message?: Message;
}

export function scopeOf(key: string): 'conversation' | 'user' | 'app' | 'temp' {
  return (['user', 'app', 'temp'] as const).find((scope) => key.startsWith(`${scope}:`)) ?? 'conversation';
}

function ownerOf(key: string, { pair, conversationId }: StatePlace): StateOwner {
  const scope = scopeOf(key);
  if (scope === 'temp') throw refuse(`${key} would last for one turn, so send it with a message, under state.`);
  return { pairId: scope === 'app' ? null : pair.id, conversationId: scope === 'conversation' ? conversationId : null };
}

/** Keys and JSON values. A key's prefix says who shares it and how long it lasts. */
export class ConversationState {
  readonly #parts: StateParts;

  constructor(parts: StateParts) {
    this.#parts = parts;
  }

  /** Without a `sessionId`, as the pair's latest conversation sees it. */
  get(key: PairKey, sessionId?: string): State {
    const { profiles, conversations } = this.#parts;
    const pair = profiles.look(key);
    return this.read({ pair, conversationId: conversations.find(pair, sessionId)?.id ?? null });
  }

  /** A plain key starts the conversation, as a message would. */
  update(key: PairKey, sessionId: string | undefined, changes: unknown): State {
    const { store, profiles, conversations } = this.#parts;
    const needsConversation = checkChanges(changes).some(([name]) => scopeOf(name) === 'conversation');
    return store.transaction(() => {
      const pair = profiles.meet(key);
      const conversation = conversations[needsConversation ? 'findOrCreate' : 'find'](pair, sessionId);
      const place = { pair, conversationId: conversation?.id ?? null };
      this.write(place, changes);
      return this.read(place);
    });
  }

  read({ pair, conversationId, temporary = new Map(), message }: StatePlace): State {
    const stored = this.#parts.store.state.visibleTo({ pairId: pair.id, conversationId }, message?.seq ?? null);
    const latest = new Map([...stored.map(({ key, value }) => [key, JSON.parse(value)] as const), ...temporary]);
    return Object.fromEntries([...latest].filter(([, value]) => value !== null));
  }

  /** Makes all of the changes or none. Null removes a key. */
  write(place: StatePlace, changes: unknown): void {
    const entries = checkChanges(changes);
    const isTemporary = (key: string) => place.temporary !== undefined && scopeOf(key) === 'temp';
    const lasting = entries.filter(([key]) => !isTemporary(key));
    if (lasting.length > 0) this.#parts.store.transaction(() => this.#keep(place, lasting));
    for (const [key, json] of entries) if (isTemporary(key)) place.temporary?.set(key, JSON.parse(json));
  }

  #keep(place: StatePlace, entries: [key: string, json: string][]): void {
    const { store, clock } = this.#parts;
    const at = clock.now();
    for (const [key, value] of entries) store.state.set(ownerOf(key, place), { key, value, at }, place.message?.seq);
    const isRemoval = entries.every(([, json]) => json === 'null');
    if (!isRemoval && Object.keys(this.read(place)).length > MOST_KEYS) {
      throw new RapportError('TOO_LARGE', 'State can have at most 1,000 keys. Remove some by setting them to null.');
    }
  }
}
