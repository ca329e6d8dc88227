import { withHelp } from '../features/care/care.ts';
import type { Persona } from '../features/personas/rules/persona.ts';
import type { Participants } from '../features/profiles/profiles.ts';
import type { PairKey } from '../features/profiles/sql/pairs.ts';
import { temperamentOf } from '../features/relationship/rules/entries.ts';
import { applyEntry } from '../features/relationship/rules/fold.ts';
import { messageEntry } from '../features/relationship/rules/message-entry.ts';
import { moodAfter } from '../features/relationship/rules/mood.ts';
import { firstState } from '../features/relationship/rules/state.ts';
import type { HelpCard } from '../platform/help-card.ts';
import { checkMessage } from '../platform/limits.ts';
import { answer } from './answer.ts';
import type { Scene, StageParts } from './context.ts';
import { Stopwatch } from './stopwatch.ts';
import type { SceneParts } from './stored-chat.ts';
import { type Reply, replyOf } from './turn-result.ts';
import type { TurnListener } from './turns.ts';

/** Each of these is read again on every turn, since nothing is kept. Older ones have decayed out of the mood. */
const MOST_MESSAGES_FELT = 12;

interface Parts extends StageParts, SceneParts {
  participants: Participants;
}

export interface TemporaryChat extends PairKey {
  /** A draft to try out in place of the stored persona. It meets the user as a stranger and knows nothing of them. */
  draft?: Persona;
  /** The chat so far, which the caller holds. */
  history: { role: 'user' | 'companion'; text: string }[];
  text: string;
}

async function sceneOf(parts: Parts, { draft, history, text, ...key }: TemporaryChat): Promise<Scene> {
  const { store, clock, participants, personas, ledger, perception } = parts;
  const pair = draft ? null : participants.look(key);
  const persona = draft ?? personas.inCharacter(key.personaKey);
  const time = { at: clock.now(), zone: clock.zone() };
  let state = pair ? ledger.state(pair) : firstState(temperamentOf(persona), 0);

  const feel = async (words: string) => {
    const percept = await perception.perceive({ text: words }, []);
    const outcome = applyEntry(state, messageEntry(persona, { ...time, text: words }, percept));
    state = outcome.state;
    return { percept, mood: moodAfter(outcome.effects?.mood ?? []) };
  };
  for (const said of history.filter(({ role }) => role === 'user').slice(-MOST_MESSAGES_FELT)) await feel(said.text);
  const { percept, mood } = await feel(text);

  return {
    ...{ pair, persona, percept, mood, state },
    conversationId: null,
    userName: store.users.find(key.userId)?.name ?? null,
    message: { ...time, text, seq: history.length },
    stance: percept.reading.stance,
    awayMs: null,
    earlier: history.map((said, seq) => ({ ...said, seq, id: '' })),
    windowStart: 0,
  };
}

/** A turn that writes nothing: no message, no ledger entry, no memory, no trace. */
export async function temporaryTurn(parts: Parts, chat: TemporaryChat, listener: TurnListener = {}): Promise<Reply> {
  checkMessage(chat.text);
  const resumeBackgroundWork = parts.memory.giveWay();
  let help: HelpCard | null | undefined;
  try {
    const stopwatch = new Stopwatch(parts.log);
    const scene = await sceneOf(parts, chat);
    stopwatch.lap('perceive', scene.stance);
    listener.onAccepted?.();
    const about = { userId: chat.userId, name: scene.persona.name, isFirst: chat.history.length === 0 };
    const notes = parts.care.attendUnstored(about, scene.percept.reading);
    help = notes.help;
    listener.onCare?.(notes);
    const signal = listener.signal ?? new AbortController().signal;
    const answered = await answer(parts, scene, { signal, stopwatch, onPart: listener.onPart });
    if (answered.error) throw answered.error;
    return replyOf(scene, answered, notes);
  } catch (thrown) {
    if (help === undefined && (await parts.care.readAlone(chat.text)).crisis) help = parts.care.view().help;
    throw withHelp(thrown, help ?? null);
  } finally {
    resumeBackgroundWork();
  }
}
