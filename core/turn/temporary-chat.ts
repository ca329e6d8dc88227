import assert from 'node:assert';
import type { Conversations } from '../features/conversations/index.ts';
import { DEFAULT_REPLY_SETTINGS } from '../features/conversations/index.ts';
import type { Persona, Personas } from '../features/personas/index.ts';
import { temperamentSchema } from '../features/personas/index.ts';
import type { PairKey, Profiles, ProfileTables } from '../features/profiles/index.ts';
import type { AnalysedMessage, Ledger } from '../features/relationship/index.ts';
import { applyEntry, firstState, messageEntry, moodAfter } from '../features/relationship/index.ts';
import { lengthWishIn } from '../language/asking.ts';
import type { SparseScores } from '../models/small/emotions.ts';
import type { Chat, StageParts } from './context.ts';

/** Each of these is read again on every turn, since nothing is kept. Older ones have decayed out of the mood. */
const MOST_MESSAGES_FELT = 12;

export interface TemporaryRequest extends PairKey {
  /** A draft to try out in place of the stored persona. It meets the user as a stranger and knows nothing of them. */
  draft?: Persona;
  /** The chat so far, which the caller holds. */
  history: { role: 'user' | 'companion'; text: string }[];
  text: string;
}

interface Parts extends StageParts {
  store: ProfileTables;
  personas: Personas;
  profiles: Profiles;
  conversations: Conversations;
  ledger: Ledger;
}

/** A turn that writes nothing: no message, no ledger entry, no memory, no trace. */
export async function temporaryChat(
  parts: Parts,
  { draft, history, text, ...key }: TemporaryRequest,
): Promise<Chat<object>> {
  const { store, clock, profiles, personas, conversations, ledger, perception, care } = parts;
  const pair = draft ? null : profiles.look(key);
  const persona = draft ?? personas.inCharacter(key.personaKey);
  const time = { at: clock.now(), zone: clock.zone() };
  let state = pair ? ledger.state(pair) : firstState(temperamentSchema.parse(persona), 0);
  const messages = [...history.slice(-2 * MOST_MESSAGES_FELT), { role: 'user' as const, text }];
  const felt = await care.attendUnstored({ userId: key.userId, name: persona.name, messages });
  const attention = felt.pop();
  assert(attention);

  function apply(words: string, percept: AnalysedMessage): SparseScores {
    const outcome = applyEntry(state, messageEntry(persona, { ...time, text: words }, percept));
    state = outcome.state;
    return moodAfter(outcome.effects?.mood ?? []);
  }

  return {
    attention,
    async perceive() {
      for (const said of felt) apply(said.text, await perception.perceive({ text: said.text }, [], said));
      return perception.perceive({ text }, [], attention);
    },
    feel(percept) {
      const mood = apply(text, percept);
      const saved = pair ? conversations.replySettings.read(pair) : DEFAULT_REPLY_SETTINGS;
      const wishes = [...history, { role: 'user', text }].flatMap(
        (said) => (said.role === 'user' && lengthWishIn(said.text)) || [],
      );
      return {
        ...{ pair, persona, percept, mood, state },
        conversationId: null,
        userName: store.users.find(key.userId)?.name ?? null,
        message: { ...time, text, seq: history.length },
        stance: percept.reading.stance,
        awayMs: null,
        earlier: history.map((said, seq) => ({ ...said, seq, id: '' })),
        windowStart: 0,
        crisisSeq: 0,
        sitting: { conversationId: null, firstSeq: 0, startedAt: time.at },
        settings: { ...saved, length: wishes.at(-1) ?? saved.length },
      };
    },
    commit: () => ({}),
  };
}
