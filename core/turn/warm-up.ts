import { intentionsIn } from '../language/intentions.ts';
import { isServedHere } from '../models/chat/model-settings.ts';
import type { StageParts } from './context.ts';
import type { StoredChatParts } from './stored-chat.ts';
import { storedContext } from './stored-chat.ts';
import { checkLoopAndSteer } from './take-turn.ts';

/** It has dates, a topic and a plan, so that most rules run. */
const REHEARSED = 'My interview is on Friday. What did I say about my sister yesterday?';
/** V8 compiles a pattern at its second use, which for the date parser's takes tens of milliseconds. */
const REHEARSALS = 2;

/** Nothing leaves the computer before a message does, and the built-in model takes no memory until it is needed. */
async function greetServer({ models }: StageParts): Promise<void> {
  if (isServedHere(models.chat.settings().s1.provider)) await (await models.chat.forSystem('S1')).contextTokens();
}

async function rehearse(parts: StoredChatParts): Promise<void> {
  const { store, clock, perception, personas, memory } = parts;
  const percept = await perception.perceive({ text: REHEARSED }, []);
  const time = { at: clock.now(), zone: clock.zone() };
  intentionsIn(REHEARSED, time);
  const last = store.messages.newest();
  const pair = last && store.pairs.byId(last.pairId);
  if (!pair) return;
  const asked = { ...time, text: REHEARSED, vector: percept.vector, recent: [], conversationId: null };
  await memory.recallForTurn({ ...asked, pair, persona: personas.inCharacter(pair.personaKey) });
  await memory.seemsToCallOff(pair, percept.vector);
  await perception.perceiveStored({ ...last, ...time });
  await checkLoopAndSteer(parts, { ...storedContext(parts, pair, last, percept), awayMs: null });
}

/** Loads what a first turn would have to wait for, for whoever spoke last. It writes nothing. */
export async function warmUp(parts: StoredChatParts): Promise<void> {
  const rehearseAll = async () => {
    for (let round = 0; round < REHEARSALS; round++) await rehearse(parts);
  };
  await Promise.all([greetServer(parts), parts.models.inference.warmUp().then(rehearseAll)]);
}
