import { z } from 'zod';
import type { Clock } from '../../platform/clock.ts';
import type { Store } from '../../platform/database/open-store.ts';
import { notFound } from '../../platform/errors.ts';
import type { Events } from '../../platform/events.ts';
import type { Personas } from '../personas/index.ts';
import { greetingsFor } from '../personas/index.ts';
import type { Pair, Profiles, ProfileTables } from '../profiles/index.ts';
import { pairFields, userIdSchema } from '../profiles/index.ts';
import { PairQueue } from './pair-queue.ts';
import { ReplyControls } from './reply-settings.ts';
import type { Conversation, ConversationTables } from './sql/conversations.ts';
import { type SessionView, sessionView } from './views.ts';

interface Parts {
  store: Store & ProfileTables & ConversationTables;
  clock: Clock;
  events: Events;
  personas: Personas;
  profiles: Profiles;
}

interface NewConversation {
  title?: string;
  alias?: string;
  /** Whether the persona's greeting opens it, with the alternates as other versions of that message. */
  greet?: boolean;
}

export class Conversations {
  readonly queue: PairQueue;
  readonly replySettings: ReplyControls;
  readonly #parts: Parts;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.replySettings = new ReplyControls(parts);
    this.queue = new PairQueue(parts.store.folder);
  }

  get(id: string): Conversation {
    const conversation = this.#parts.store.conversations.find(id);
    if (!conversation) throw notFound('conversation', id);
    return conversation;
  }

  view(conversation: Conversation): SessionView {
    return sessionView(this.#parts.profiles.of(conversation), conversation);
  }

  list(pair: Pair, limit: number, offset = 0): SessionView[] {
    return this.#parts.store.conversations.list(pair.id, limit, offset).map((found) => sessionView(pair, found));
  }

  /** The pair's conversation with this id or alias, or with neither the one that was last used. */
  find(pair: Pair, idOrAlias?: string): Conversation | undefined {
    const { conversations } = this.#parts.store;
    if (idOrAlias === undefined) return conversations.list(pair.id, 1)[0];
    const conversation = conversations.findByAlias(pair.id, idOrAlias) ?? conversations.find(idOrAlias);
    if (conversation && conversation.pairId !== pair.id)
      throw notFound('conversation of this persona and user', idOrAlias);
    return conversation;
  }

  findOrCreate(pair: Pair, idOrAlias?: string): Conversation {
    return this.find(pair, idOrAlias) ?? this.create(pair, { alias: idOrAlias });
  }

  create(pair: Pair, { greet = false, ...naming }: NewConversation = {}): Conversation {
    const { store, clock, personas, events } = this.#parts;
    const { persona } = personas.get(pair.personaKey);
    const time = { at: clock.now(), zone: clock.zone() };
    const greetings = greet ? greetingsFor(persona, store.users.find(pair.userId)?.name ?? null, time) : [];
    const conversation = store.transaction(() => {
      const made = store.conversations.insert(pair.id, time.at, naming);
      const root = { conversationId: made.id, pairId: pair.id, parentSeq: 0 };
      const [first, second] = greetings.map((text) => store.tree.insert({ ...root, ...time, role: 'companion', text }));
      if (first && second) store.tree.select({ ...first, onPath: false });
      return made;
    });
    events.changed('conversations', pair, conversation.id);
    return conversation;
  }

  saveDraft(id: string, text: string): void {
    this.#parts.store.conversations.setDraft(this.get(id).id, text);
  }

  rename(id: string, title: string): SessionView {
    const { store, events } = this.#parts;
    const session = this.view({ ...this.get(id), title });
    store.conversations.rename(id, title);
    events.changed('conversations', session, id);
    return session;
  }
}

export interface Owners {
  profiles: Profiles;
  conversations: Conversations;
}

const CHECKED = 'If given, the conversation must be theirs';

export const ownerFields = z.object({
  personaKey: z.string().min(1).optional().describe(CHECKED),
  userId: userIdSchema.optional().describe(CHECKED),
});

/** Gives back the id of a conversation, unless the request names a persona or user whose it is not. */
export function sessionOf({ profiles, conversations }: Owners, id: string, named: z.infer<typeof ownerFields>): string {
  const owner = profiles.of(conversations.get(id));
  const { personaKey = owner.personaKey, userId = owner.userId } = named;
  if (profiles.look({ personaKey, userId }).id !== owner.id) {
    throw notFound('conversation of this persona and user', id);
  }
  return id;
}

export const sessionFields = pairFields.extend({ sessionId: z.string().optional() });

/** A conversation's id is enough to say whose it is. Services refuse it if the request names anyone else. */
export function whoseSession(
  { profiles, conversations }: Owners,
  { sessionId, ...named }: z.infer<typeof sessionFields>,
) {
  const owner = sessionId === undefined ? {} : profiles.of(conversations.get(sessionId));
  return { ...profiles.keyOf({ ...owner, ...named }), sessionId };
}
