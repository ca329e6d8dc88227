import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import type { Core } from '../../core/open-core.ts';
import type { Turn } from './chat.ts';

/** The version whose source was read: with `MEM0_TELEMETRY=false` it sends no event and fetches no notice. */
const MEM0_VERSION = '3.3.1';
/** With the peers that its local store, its stemmer and its entity search use. */
const PACKAGES = `mem0ai@${MEM0_VERSION} better-sqlite3@13.2.0 natural@8.2.6 compromise@14.21.0`;
const USER = 'reader';

interface Mem0Memory {
  add(text: string, options: { userId: string; infer: false; metadata: { turn: string } }): Promise<unknown>;
  search(
    query: string,
    options: { topK: number; filters: { user_id: string } },
  ): Promise<{ results: { metadata: { turn: string } }[] }>;
}

export type Mem0 = new (config: object) => Mem0Memory;

/** Loads the package from a folder outside the project. */
export function loadMem0(folder: string): Mem0 {
  const manifest = resolve(folder, 'node_modules/mem0ai/package.json');
  if (!existsSync(manifest) || JSON.parse(readFileSync(manifest, 'utf8')).version !== MEM0_VERSION) {
    const install = `npm install --prefix "${folder}" --ignore-scripts --legacy-peer-deps ${PACKAGES}`;
    throw new Error(`--mem0: ${folder} holds no mem0ai ${MEM0_VERSION}. Install it with: ${install}`);
  }
  // It reads the first as it loads, and would keep an id in the home folder but for the second.
  Object.assign(process.env, {
    MEM0_TELEMETRY: 'false',
    MEM0_DIR: resolve(folder, '.mem0'),
    DOTENV_CONFIG_QUIET: 'true',
  });
  // Its ES module cannot load the stemmer, and silently falls back to a cruder one.
  return createRequire(manifest)('mem0ai/oss').Memory;
}

const dayOf = (at: number) => new Date(at).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

/**
 * Stores raw turns, and gives mem0's default search over them, which adds BM25 to similarity. Its local store reads
 * every row for each search, so it is spared other conversations and the disk.
 */
export async function fillMem0(Memory: Mem0, inference: Core['models']['inference'], turns: Turn[]) {
  const embedDocuments = async (texts: string[]) => (await inference.embed(texts)).map((vector) => [...vector]);
  const embedQuery = async (text: string) => (await embedDocuments([text]))[0];
  const refuse = () => Promise.reject(new Error('mem0 asked for a language model, which raw turns do not need.'));
  const memory = new Memory({
    embedder: { provider: 'langchain', config: { model: { embedQuery, embedDocuments } } },
    llm: { provider: 'langchain', config: { model: { invoke: refuse } } },
    vectorStore: { provider: 'memory', config: { dimension: inference.embedder.dimensions, dbPath: ':memory:' } },
    disableHistory: true,
  });
  // With the date first, its recall is the same to within 0.002.
  for (const { id, speaker, text, at } of turns)
    await memory.add(`${speaker}: ${text} (${dayOf(at)})`, { userId: USER, infer: false, metadata: { turn: id } });
  return async (query: string, limit: number): Promise<Turn[]> => {
    const { results } = await memory.search(query, { topK: limit, filters: { user_id: USER } });
    return turns.filter(({ id }) => results.some(({ metadata }) => metadata.turn === id));
  };
}
