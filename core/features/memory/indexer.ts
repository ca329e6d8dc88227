import { setImmediate as nextTask } from 'node:timers/promises';
import { inFirstPerson } from '../../language/first-person.ts';
import type { Urgency } from '../../platform/workers.ts';
import type { Pair } from '../profiles/index.ts';
import type { MemoryContext } from './context.ts';
import type { Unindexed } from './sql/indexes.ts';

export interface IndexOptions {
  onProgress?: (progress: { done: number; total: number }) => void;
  signal?: AbortSignal;
  /** With more messages than this behind, none is embedded; and of facts, no more than this. */
  mostToEmbed?: number;
}

/** One transaction's worth. Splitting this much text into terms holds the main thread for about 10 ms. */
const WORD_BATCH = { messages: 100, characters: 15_000 };
const VECTOR_BATCH = 16;

/** Indexes the words of a pair's next few messages. False if there were none. */
export function indexNextWords({ store, tables }: MemoryContext, pairId: number): boolean {
  if (tables.wordProgress.next(pairId, 1).length === 0) return false;
  store.transaction(() => {
    let characters = 0;
    let lastSeq = 0;
    for (const message of tables.wordProgress.next(pairId, WORD_BATCH.messages)) {
      if (characters > WORD_BATCH.characters) break;
      tables.words.add(message);
      characters += message.text.length;
      lastSeq = message.seq;
    }
    tables.wordProgress.advance(pairId, lastSeq);
  });
  return true;
}

/** The same before a reply, where a step is worth its time only if it is the last. */
export function indexLastWords(context: MemoryContext, pairId: number): void {
  if (context.tables.wordProgress.isWithin(pairId, WORD_BATCH.messages)) indexNextWords(context, pairId);
}

export function embedFacts({ inference }: MemoryContext, texts: string[], urgency?: Urgency): Promise<Float32Array[]> {
  return inference.embed(texts.map(inFirstPerson), urgency);
}

/** Embeds the next few facts, of any pair, that this embedder has not seen. False if there were none. */
export async function embedNextFacts(context: MemoryContext, urgency: Urgency): Promise<boolean> {
  const { store, tables } = context;
  const statements = tables.statements.withoutVector(VECTOR_BATCH);
  if (statements.length === 0) return false;
  const vectors = await embedFacts(
    context,
    statements.map(({ text }) => text),
    urgency,
  );
  store.transaction(() => {
    for (const [index, { id }] of statements.entries()) {
      const vector = vectors[index];
      if (vector) tables.statements.saveVector(id, vector);
    }
  });
  return true;
}

/** Gives each of these messages a vector, unless it has one. */
export async function embedMessages(
  { store, tables, inference }: MemoryContext,
  messages: Pick<Unindexed, 'seq' | 'text'>[],
  signal: AbortSignal,
): Promise<void> {
  const embedded: [seq: number, vector: Float32Array][] = [];
  for (const { seq, text } of messages.filter(({ seq }) => !tables.vectors.of(seq))) {
    signal.throwIfAborted();
    const [vector] = await inference.embed([text], 'background');
    if (vector) embedded.push([seq, vector]);
  }
  if (embedded.length === 0) return;
  store.transaction(() => {
    for (const [seq, vector] of embedded) tables.vectors.save(seq, vector);
  });
}

/** Brings a pair's indexes up to date in short steps: words first, since they are quick and enough to search by. */
export async function catchUp(context: MemoryContext, pair: Pair, options: IndexOptions = {}): Promise<void> {
  const { vectorProgress } = context.tables;
  const signal = AbortSignal.any(options.signal ? [context.closing, options.signal] : [context.closing]);
  const breathe = async () => {
    await nextTask();
    signal.throwIfAborted();
  };
  signal.throwIfAborted();
  while (indexNextWords(context, pair.id)) await breathe();
  const { mostToEmbed = Number.MAX_SAFE_INTEGER } = options;
  for (let done = 0; done < mostToEmbed && (await embedNextFacts(context, 'background')); done += VECTOR_BATCH)
    await breathe();
  if (options.mostToEmbed !== undefined && !vectorProgress.isWithin(pair.id, mostToEmbed)) return;

  const total = options.onProgress ? vectorProgress.remaining(pair.id) : 0;
  for (let done = 0; ; await breathe()) {
    const batch = vectorProgress.next(pair.id, VECTOR_BATCH);
    const last = batch.at(-1);
    if (!last) return;
    await embedMessages(context, batch, signal);
    vectorProgress.advance(pair.id, last.seq);
    done += batch.length;
    options.onProgress?.({ done, total: Math.max(done, total) });
  }
}
