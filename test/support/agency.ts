import { onTestFinished, vi } from 'vitest';
import { filesHolding } from './memory.ts';
import { testCore } from './test-core.ts';

export function moveTo(zone: string) {
  vi.stubEnv('TZ', zone);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** A test core in UTC, on a Monday at 09:00. `chat` also gives the `<context>` block that the model was sent. */
export async function agencyCore(script?) {
  moveTo('UTC');
  const world = await testCore(script);
  const { core, pair, say, server, folder } = world;
  const lastContext = () => server.requests.findLast(({ wantsJson }) => !wantsJson).lastUserText.split('</context>')[0];
  return {
    ...world,
    chat: async (text: string) => ({ ...(await say(text)), context: lastContext() }),
    goals: (...kinds: string[]) => core.initiative.goals.agenda(pair).goals.filter(({ kind }) => kinds.includes(kind)),
    transcript: (from = core) => from.transcript.page(from.conversations.find(pair).id, { limit: 500 }).messages,
    isOnDisk: (word: string) => filesHolding(folder, word).length > 0,
  };
}
