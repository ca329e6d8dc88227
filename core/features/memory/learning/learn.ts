import { isSmallModel } from '../../../models/chat/language-model.ts';
import type { Pair } from '../../profiles/index.ts';
import { embedFacts, embedMessages, embedNextFacts } from '../indexer.ts';
import type { RecallParts } from '../recall.ts';
import { readQuery } from '../rules/query.ts';
import { isRetelling, mayHaveChanged, mayReplace } from '../rules/reconcile.ts';
import type { Passage, ProposedRequest } from '../rules/understanding.ts';
import { requestsFor } from './batches.ts';
import { type CheckedRequest, checkRequests } from './check-requests.ts';
import { replaces } from './in-steps.ts';
import type { Lesson } from './lesson.ts';
import { checkFacts, type Finding, missedName, understand } from './propose.ts';
import { type Recorded, recordEvent, recordFact } from './record.ts';

export type Learner = Pick<RecallParts, 'context' | 'searcher'>;
type Placed = Parameters<typeof recordFact>[2];

export const SHOWN = { facts: 6, goals: 4 };
const FACTS_COMPARED = 20;
const RIVALS_ASKED_ABOUT = 2;

/** The facts nearest to a text that held when it was written, and the user's name. */
async function factsNear({ searcher }: Learner, pair: Pair, said: Passage, vector: Float32Array | undefined) {
  if (!vector) return { facts: [], standing: [] };
  const request = { pair, query: readQuery(said.text, said), vector, now: said.at, conversationId: null };
  return searcher.search({ ...request, skippedSeqs: [], limits: { messages: 0, facts: FACTS_COMPARED } }, 'background');
}

/** The nearest known facts that a small model says a new one replaces. */
async function replaced({ context }: Learner, lesson: Lesson, { finding: { text, source }, vector, nearIds }: Placed) {
  const { id, thresholds } = context.inference.embedder;
  const known = context.tables.facts.compareAmong(nearIds, id, vector);
  if (known.some((fact) => isRetelling(text, fact.text))) return [];
  const rivals = known
    .filter((fact) => mayReplace(text, fact, thresholds.relevant) && mayHaveChanged(fact.text, text, source.text))
    .slice(0, RIVALS_ASKED_ABOUT);
  const ids: string[] = [];
  for (const rival of rivals) if (await replaces(lesson, rival.text, text, source.text)) ids.push(rival.id);
  return ids;
}

async function place(learner: Learner, lesson: Lesson, finding: Finding): Promise<Placed[]> {
  const [vector] = await embedFacts(learner.context, [finding.text], 'background');
  if (!vector) return [];
  const { facts, standing } = await factsNear(learner, lesson.pair, { ...finding.source, text: finding.text }, vector);
  const placed = { finding, vector, nearIds: [...facts, ...standing].map(({ fact }) => fact.id) };
  const ids = isSmallModel(lesson.model) ? await replaced(learner, lesson, placed) : [];
  if (ids.length === 0) return [placed];
  // One fact holds the news, and any other that it overturns ends with it.
  return ids.map((targetId, index) => ({
    ...placed,
    finding: { ...finding, targetId, action: index === 0 ? 'update' : 'end' },
  }));
}

/** Stores what a batch taught and marks it done, all or nothing. False if its ground shifted while the model ran. */
function commit(
  { context }: Learner,
  { pair, messages }: Lesson,
  placed: Placed[],
  requests: CheckedRequest[],
): boolean {
  const { store, tables, taker } = context;
  return store.transaction(() => {
    const seqs = messages.map(({ seq }) => seq);
    const lendersStand = placed
      .flatMap(({ finding }) => finding.borrowed)
      .every(({ id, statementId }) => tables.statements.textOf(statementId, id));
    if (!tables.extractions.areWaiting(seqs) || !lendersStand) return false;
    const freshIds: string[] = [];
    for (const message of messages) {
      const recorded: Recorded[] = [];
      for (const item of placed.filter(({ finding }) => finding.source.seq === message.seq)) {
        const fact = recordFact(context, pair, { ...item, nearIds: [...item.nearIds, ...freshIds] });
        recorded.push(fact);
        freshIds.push(fact.factId);
      }
      recordEvent(context, pair, message, recorded);
    }
    for (const { seq, ...request } of requests) {
      const message = store.messages.bySeq(seq);
      if (message) taker().take(pair, message, request);
    }
    tables.extractions.finish(seqs);
    return true;
  });
}

/** Has the model understand a batch, checks what it proposes against the messages, and stores what passes. */
export async function learn(
  learner: Learner,
  batch: Omit<Lesson, 'known' | 'goals'>,
  maxTokens: number,
): Promise<boolean> {
  const { context } = learner;
  const { pair, messages, signal } = batch;
  await embedMessages(context, messages, signal);
  while (await embedNextFacts(context, 'background')) signal.throwIfAborted();
  const near = await Promise.all(
    messages.map((message) => factsNear(learner, pair, message, context.tables.vectors.of(message.seq))),
  );
  const related = near.flatMap(({ facts }) => facts).sort((left, right) => right.score - left.score);
  const known = [...new Map(related.map(({ fact }) => [fact.id, fact])).values()].slice(0, SHOWN.facts);
  const goals = context.taker().openGoals(pair).slice(0, SHOWN.goals);
  const lesson = { ...batch, known, goals };

  const findings: Finding[] = [];
  const requests: ProposedRequest[] = [];
  for (const passages of requestsFor(messages, maxTokens)) {
    const proposed = await understand(context, lesson, passages);
    findings.push(...(await checkFacts(context, lesson, passages, proposed.facts)));
    requests.push(...proposed.requests);
  }
  const standing = near.flatMap((found) => found.standing).map(({ fact }) => fact);
  const placed: Placed[] = [];
  for (const finding of [...findings, ...missedName(context, lesson, [...findings, ...standing])])
    placed.push(...(await place(learner, lesson, finding)));
  const checked = await checkRequests(context, lesson, requests);
  signal.throwIfAborted();
  return commit(learner, lesson, placed, checked);
}
