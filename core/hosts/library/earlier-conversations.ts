import { hash } from 'node:crypto';
import { CARD, cardPath, type Talk, talkPersona } from '../../features/gym/companion/talks.ts';
import type { Pair } from '../../features/profiles/index.ts';
import { DAY_MS } from '../../language/time.ts';
import type { Core } from '../../open-core.ts';
import { RapportError } from '../../platform/errors.ts';

const MESSAGE_GAP_MS = 30_000;

/** A talk whose past has been edited gets a new user, so that an old prepared folder cannot stand in for it. */
export const userIdOf = ({ id, persona, userName, today, earlier }: Talk): string =>
  `talk-${id}-${hash('sha256', JSON.stringify([persona, userName, today, earlier])).slice(0, 8)}`;

/** The key of a talk's persona in this core. The card is imported when it is first needed. */
export async function personaKeyOf({ store, personas, profiles, transfer }: Core, key: string): Promise<string> {
  if (key !== CARD) return key;
  const { name } = talkPersona(key);
  const imported = store.personas.keys().find((known) => personas.get(known).persona.name === name);
  return imported ?? ((await transfer.imports.run({ path: cardPath(), pair: profiles.keyOf({}) })).key as string);
}

async function learn({ memory }: Core, pair: Pair): Promise<void> {
  await memory.index(pair);
  await memory.consolidate(pair);
  const { error } = memory.status(pair);
  // An answer that cannot be read is the model's own failing, and counts against it.
  if (error && error.code !== 'PROVIDER_FAILED' && error.code !== 'PROVIDER_EMPTY') {
    throw new RapportError(error.code, error.message);
  }
}

/** Stores a talk's earlier conversations as if they had been typed, and learns from each. `time` is the core's clock. */
export async function liveEarlierConversations(core: Core, talk: Talk, time: { at: number }): Promise<void> {
  const { store, profiles, memory, initiative } = core;
  const { perception } = core.relationships;
  const [userId, personaKey] = [userIdOf(talk), await personaKeyOf(core, talk.persona)];
  const startOf = (daysAgo = 0) => Date.parse(talk.today) - daysAgo * DAY_MS;
  // What an interrupted run left.
  if (store.users.find(userId)) await core.transcript.rewind.deleteUser(userId);
  time.at = startOf(talk.earlier[0]?.daysAgo);
  profiles.saveUser(talk.userName, userId);
  const pair = profiles.meet({ personaKey, userId });
  for (const { daysAgo, exchanges } of talk.earlier) {
    time.at = startOf(daysAgo);
    const conversation = core.conversations.create(pair);
    const append = (role: 'user' | 'companion', text: string) =>
      store.transaction(() => {
        time.at += MESSAGE_GAP_MS;
        store.conversations.touch(conversation, time.at);
        const place = {
          conversationId: conversation.id,
          pairId: pair.id,
          parentSeq: store.tree.leafSeq(conversation.id),
        };
        return store.tree.insert({ ...place, role, text, at: time.at, zone: core.clock.zone() });
      });
    for (const { user, companion } of exchanges) {
      const message = append('user', user);
      const percept = await perception.perceiveStored(message);
      store.transaction(() => {
        perception.count(pair, message, percept);
        initiative.noteMessage(pair, message, percept.reading);
        memory.noteReply(append('companion', companion));
      });
    }
    await learn(core, pair);
  }
}
