import { parseArgs } from 'node:util';
import { similarity } from '../core/models/small/similarity.ts';
import type { Core } from '../core/open-core.ts';
import { mean } from '../core/platform/numbers.ts';
import { median, quantile, verdict } from './history/figures.ts';
import { bm25, highest } from './recall/baselines.ts';
import type { Chat, Turn } from './recall/chat.ts';
import { readLocomo } from './recall/locomo.ts';
import { fillMem0, loadMem0 } from './recall/mem0.ts';
import { readRealtalk } from './recall/realtalk.ts';
import { importChat, pairFor, printFigures, withCore } from './recall/workbench.ts';

const LIMIT = 10;

/** From a question's text, which it has to embed itself, to the best turns. */
type Search = (question: string, limit: number) => Promise<Turn[]>;

interface Result {
  method: string;
  conversation: number;
  category: number;
  share: number;
  ms: number;
}

async function fillRapport(core: Core, { user, sittings }: Chat, index: number): Promise<Search> {
  const pair = pairFor(core, `conversation ${index}`);
  for (const turns of sittings)
    await importChat(
      core,
      pair,
      turns.map((turn) => ({ ...turn, isUser: turn.speaker === user })),
    );
  await core.memory.index(pair);
  const turnsByTime = Map.groupBy(sittings.flat(), ({ at }) => at);
  return async (question, limit) => {
    const recalled = await core.memory.recall(pair, question, { kind: 'message', limit });
    if (recalled.length !== limit) throw new Error(`Recall gave ${recalled.length} messages for "${question}".`);
    return recalled.flatMap(({ at }) => turnsByTime.get(Date.parse(at ?? '')) ?? []);
  };
}

async function plainSearches({ models: { inference } }: Core, turns: Turn[]): Promise<Record<string, Search>> {
  const texts = turns.map(({ text }) => text);
  const [byWords, vectors] = [bm25(texts), await inference.embed(texts)];
  return {
    bm25: async (question, limit) => highest(turns, byWords(question), limit),
    async vectors(question, limit) {
      const [vector] = await inference.embed([question]);
      const scores = vectors.map((other) => similarity(vector, other));
      return highest(turns, scores, limit);
    },
  };
}

/** Each question goes to every method before the next, and the order turns round, so that all meet the same machine. */
async function askAll(searches: Record<string, Search>, { questions }: Chat, conversation: number) {
  const methods = Object.entries(searches);
  const results: Result[] = [];
  for (const { text, category, evidence } of questions) {
    for (const [method, search] of methods.reverse()) {
      const start = performance.now();
      const found = await search(text, LIMIT);
      const ms = performance.now() - start;
      const share = found.filter(({ id }) => evidence.includes(id)).length / evidence.length;
      results.push({ method, conversation, category, share, ms });
    }
  }
  return results;
}

const recallOf = (results: Result[]) => mean(results.map(({ share }) => share));

function recallBy(results: Result[], field: 'method' | 'category' | 'conversation') {
  const groups = Map.groupBy(results, (result) => result[field]);
  return Object.fromEntries([...groups].map(([key, group]) => [key, recallOf(group)]));
}

function figuresOf(all: Result[], method: string) {
  const results = all.filter((result) => result.method === method);
  const times = results.map(({ ms }) => ms);
  return {
    questions: results.length,
    recallAt10: recallOf(results),
    medianMs: median(times),
    p95Ms: quantile(times, 0.95),
    byCategory: recallBy(results, 'category'),
    byConversation: Object.values(recallBy(results, 'conversation')),
  };
}

/** Evidence recall@10: the mean share of a question's evidence turns among ten recalled messages. */
function measure(conversations: Chat[], mem0: string | undefined) {
  const Rival = mem0 === undefined ? undefined : loadMem0(mem0);
  return withCore({}, async (core) => {
    const all: Result[] = [];
    for (const [index, conversation] of conversations.entries()) {
      const turns = conversation.sittings.flat();
      const searches = {
        ...(await plainSearches(core, turns)),
        ...(Rival && { mem0: await fillMem0(Rival, core.models.inference, turns) }),
        rapport: await fillRapport(core, conversation, index),
      };
      all.push(...(await askAll(searches, conversation, index)));
    }
    const [rapport, recallAt10] = [figuresOf(all, 'rapport'), recallBy(all, 'method')];
    if (!Rival) return { rapport, recallAt10 };
    const rival = figuresOf(all, 'mem0');
    const isFaster = rapport.medianMs < rival.medianMs && rapport.p95Ms < rival.p95Ms;
    return {
      rapport,
      mem0: rival,
      recallAt10,
      aheadOnBoth: verdict(isFaster && rapport.recallAt10 > rival.recallAt10),
    };
  });
}

export async function benchRecall({ locomo, realtalk, mem0 }: { locomo?: string; realtalk?: string; mem0?: string }) {
  if (!locomo && !realtalk) throw new Error("Give LoCoMo's JSON as --locomo, or REALTALK's folder as --realtalk.");
  return {
    ...(locomo && { locomo: await measure(readLocomo(locomo), mem0) }),
    ...(realtalk && { realtalk: await measure(readRealtalk(realtalk), mem0) }),
  };
}

if (import.meta.main) {
  const path = { type: 'string' } as const;
  printFigures(await benchRecall(parseArgs({ options: { locomo: path, realtalk: path, mem0: path } }).values));
}
