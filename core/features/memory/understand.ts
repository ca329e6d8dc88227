import type { ZonedTime } from '../../language/time.ts';
import type { Pair } from '../profiles/index.ts';
import type { MemoryContext } from './context.ts';
import { type Query, readQuery } from './rules/query.ts';

/** Reads a text as a query. A vector that the caller already has for it is used where it fits. */
export async function understand(
  { store, tables, inference }: MemoryContext,
  pair: Pair | null,
  asked: ZonedTime & { text: string; vector?: Float32Array },
): Promise<{ query: Query; vector: Float32Array }> {
  const speakers = pair ? tables.candidates.speakers(pair.id) : [];
  const name = pair && store.users.find(pair.userId)?.name;
  if (name && !speakers.some((speaker) => speaker.name === name)) speakers.push({ role: 'user', name });
  const query = readQuery(asked.text, asked, speakers);
  if (asked.vector && (query.text === asked.text || query.isSmallTalk)) return { query, vector: asked.vector };
  const [vector = new Float32Array(inference.embedder.dimensions)] = await inference.embed([query.text]);
  return { query, vector };
}
