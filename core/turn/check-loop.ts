import { HOUR_MS } from '../language/time.ts';
import type { Scene, StageParts } from './context.ts';
import { detectLoop, LOOP_TURNS, type Loop } from './loop.ts';

/** Someone who comes back after a break is starting afresh, even with the same words. */
const BREAK_MS = 3 * HOUR_MS;

export async function checkLoop({ perception, inference }: StageParts, scene: Scene): Promise<Loop> {
  const { earlier, message, percept, awayMs } = scene;
  if (awayMs !== null && awayMs > BREAK_MS) return { stuck: false, reason: null };
  const exchanges = earlier
    .flatMap((said, index) => {
      const next = earlier[index + 1];
      return said.role === 'user' ? [{ said, reply: next?.role === 'companion' ? next.text : undefined }] : [];
    })
    .slice(1 - LOOP_TURNS);
  const turns = await Promise.all(
    exchanges.map(async ({ said, reply }) => ({ text: said.text, reply, vector: await perception.vectorOf(said) })),
  );
  return detectLoop([...turns, { text: message.text, vector: percept.vector }], inference.embedder.thresholds);
}
