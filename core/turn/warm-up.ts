import type { ProviderConfig } from '../providers/config.ts';
import type { StageParts } from './scene.ts';
import type { SceneParts } from './stored-scene.ts';

/** It names a time and a topic, so that every part of recall runs. */
const REHEARSED = 'What did I say about my sister yesterday?';
const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

function isServedHere(provider: ProviderConfig): boolean {
  return provider.kind === 'openai' && LOOPBACK.test(new URL(provider.baseUrl).hostname);
}

/** Nothing leaves the computer before a message does, and the built-in model takes no memory until it is needed. */
async function greetServer({ models }: StageParts): Promise<void> {
  if (isServedHere(models.settings().s1.provider)) await (await models.forSystem('S1')).contextTokens();
}

async function rehearse({ store, clock, inference, perception, personas, memory }: StageParts & SceneParts) {
  await inference.warmUp();
  const { vector } = await perception.perceive({ text: REHEARSED }, []);
  const last = store.messages.newest();
  const pair = last && store.pairs.byId(last.pairId);
  if (!pair) return;
  const asked = { text: REHEARSED, vector, at: clock.now(), zone: clock.zone(), recent: [] };
  await memory.recallForTurn({ ...asked, pair, persona: personas.inCharacter(pair.personaKey), conversationId: null });
  await perception.perceiveStored({ ...last, at: asked.at });
}

/** Loads what a first turn would have to wait for, for whoever spoke last. It writes nothing. */
export async function warmUp(parts: StageParts & SceneParts): Promise<void> {
  await Promise.all([greetServer(parts), rehearse(parts)]);
}
