import type { Message } from '../features/conversations/sql/messages.ts';
import type { TurnMemory } from '../features/memory/turn-memory.ts';
import type { Personas } from '../features/personas/personas.ts';
import type { Pair } from '../features/profiles/sql/pairs.ts';
import type { Ledger } from '../features/relationship/ledger.ts';
import type { Percept } from '../features/relationship/perception.ts';
import { moodAfter } from '../features/relationship/rules/mood.ts';
import type { Store } from '../platform/database/open-store.ts';
import type { Scene } from './context.ts';
import { MAX_HISTORY } from './prompt/window.ts';

export interface SceneParts {
  store: Store;
  personas: Personas;
  ledger: Ledger;
  memory: TurnMemory;
}

/** A message that a model refused would get every later prompt refused too, or push all else out of it. */
const wasRefused = ({ error }: Message) =>
  error?.code === 'PROVIDER_BLOCKED' || error?.code === 'PROVIDER_CONTEXT_OVERFLOW';

/** The scene of a stored message that has its ledger entry. */
export function storedScene(
  { store, personas, ledger, memory }: SceneParts,
  pair: Pair,
  message: Message,
  percept: Percept,
): Scene {
  const entryId = store.ledger.ofMessage(message.seq)?.id ?? 0;
  const effects = store.ledger.outcomeOf(entryId)?.effects;
  const lastAt = store.ledger.stateBefore(pair.id, entryId)?.relationship.lastInteractionAt ?? null;
  // More than the window takes, so that composing sees when it is full.
  const before = store.messages.latest(message.conversationId, MAX_HISTORY.messages * 1.25, message.seq);
  const withheld = memory.withheld(before.map(({ seq }) => seq));
  return {
    pair,
    conversationId: message.conversationId,
    persona: personas.inCharacter(pair.personaKey),
    userName: store.users.find(pair.userId)?.name ?? null,
    message,
    percept,
    stance: effects?.stance ?? percept.reading.stance,
    mood: moodAfter(effects?.mood ?? []),
    // A new reply to an earlier message leaves the later ones behind, so they must not colour it.
    state: ledger.state(pair, store.ledger.idsAfter(message.conversationId, message.seq)),
    awayMs: lastAt === null ? null : message.at - lastAt,
    earlier: before.filter((earlier) => !withheld.has(earlier.seq) && !wasRefused(earlier)),
    windowStart: before.findLast(({ windowStart }) => windowStart !== null)?.windowStart ?? 0,
  };
}
