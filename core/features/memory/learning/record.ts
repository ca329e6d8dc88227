import { randomUUID } from 'node:crypto';
import { tellsOutcome } from '../../../language/outcomes.ts';
import type { Pair } from '../../profiles/index.ts';
import type { MemoryContext } from '../context.ts';
import { expiryOf } from '../rules/categories.ts';
import { reconcile } from '../rules/reconcile.ts';
import { LEAST_IMPACT, startsThread } from '../rules/threads.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import type { Finding } from './propose.ts';

export interface Recorded {
  factId: string;
  category: string;
  action: 'add' | 'repeat' | 'update' | 'retire';
}

/** Stores a finding as a new fact, or as a repeat, new version or end of one of the `nearIds`. */
export function recordFact(
  { tables, inference }: MemoryContext,
  pair: Pair,
  { finding, vector, nearIds }: { finding: Finding; vector: Float32Array; nearIds: string[] },
): Recorded {
  const { text, source, action, targetId, borrowed } = finding;
  const known = tables.facts.compareAmong(targetId ? [...nearIds, targetId] : nearIds, inference.embedder.id, vector);
  // The model spoke of the fact as it stood, not of what this same message has just made of it.
  const target = known.find(
    ({ id, statementId }) => id === targetId && !tables.statements.sourcesOf(statementId).includes(source.seq),
  );
  const decision = reconcile({ text, action, targetId: target?.id }, known, inference.embedder.thresholds.relevant);
  const repeated = decision.action === 'repeat' ? decision.fact : undefined;
  const factId = decision.action === 'add' ? randomUUID() : decision.fact.id;
  if (decision.action === 'add') tables.facts.insert(factId, pair.id);
  const category = repeated?.category ?? finding.category;
  const id = tables.statements.insert({
    factId,
    text,
    category,
    version: repeated?.version,
    heldFrom: repeated?.heldFrom ?? source.at,
    ends: decision.action === 'retire' ? 1 : 0,
    expiresAt: expiryOf(category, source.at),
    sourceSeqs: [
      ...finding.sourceSeqs,
      ...borrowed.flatMap(({ statementId }) => tables.statements.sourcesOf(statementId)),
    ],
  });
  tables.statements.saveVector(id, vector);
  return { factId, category, action: decision.action };
}

/** The thread that holds an earlier telling of one of the message's facts, or else one about the same thing. */
function threadFor(
  { tables, inference }: MemoryContext,
  pair: Pair,
  seq: number,
  facts: Recorded[],
): string | undefined {
  const earlier = tables.threads.holding(facts.flatMap(({ factId }) => tables.statements.sourcesOfFact(factId)));
  const own = earlier.find((id) => tables.threads.find(id)?.pairId === pair.id);
  const vector = tables.vectors.of(seq);
  if (own || !vector) return own;
  const { id: embedder, thresholds } = inference.embedder;
  const nearest = tables.threads.nearest(pair.id, embedder, vector);
  // A story's next chapter is closer than a shared topic, and further than the same words.
  return nearest && nearest.similarity >= (thresholds.relevant + thresholds.duplicate) / 2 ? nearest.id : undefined;
}

/** Makes a message an event of a thread if it was strongly felt, told something new, or tells how a story ended. */
export function recordEvent(context: MemoryContext, pair: Pair, message: WaitingMessage, facts: Recorded[]): void {
  const { threads, episodes } = context.tables;
  const { seq, emotion, intensity } = message;
  const episode = episodes.typeOf(seq);
  const news = facts.filter(({ action }) => action !== 'repeat');
  const theme =
    news.find(({ category }) => startsThread(category))?.category ??
    (episode === 'flashbulb' || episode === 'emotional' ? emotion : undefined);
  const resolves = news.some(({ action }) => action === 'retire');
  if (!theme && news.length === 0 && !tellsOutcome(message.text)) return;

  let id = threadFor(context, pair, seq, facts);
  if (!id) {
    if (!theme) return;
    id = randomUUID();
    threads.insert(id, pair.id, theme);
  }
  // In a message without feeling, the strongest emotion is noise.
  const felt =
    intensity > LEAST_IMPACT ? { emotion, impact: intensity } : ({ emotion: 'neutral', impact: LEAST_IMPACT } as const);
  threads.addEvent(id, { seq, ...felt, resolves: resolves ? 1 : 0 });
}
