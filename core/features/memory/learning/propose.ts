import { isNameFact, nameFact, nameGivenIn } from '../../../language/names.ts';
import { cutToTokens } from '../../../language/tokens.ts';
import { sentencesOf } from '../../../language/words.ts';
import { completeJson } from '../../../models/chat/complete.ts';
import { isSmallModel } from '../../../models/chat/language-model.ts';
import { similarity } from '../../../models/small/similarity.ts';
import { categoriesOf } from '../categories.ts';
import type { MemoryContext } from '../context.ts';
import { embedFacts } from '../indexer.ts';
import { matchCategory } from '../rules/categories.ts';
import { groundsOf } from '../rules/grounding.ts';
import type { Telling } from '../rules/reconcile.ts';
import { type Passage, type ProposedFact, type Understanding, understandingSchema } from '../rules/understanding.ts';
import { longestAnswerTokens, understandingPrompt } from '../rules/understanding-prompt.ts';
import type { StoredFact } from '../sql/facts.ts';
import { understandInSteps } from './in-steps.ts';
import { answerTokens, KNOWN_FACT_TOKENS, type Lesson, plainly } from './lesson.ts';

/** A fact that the user's words bear out, not yet set against what is known. */
export interface Finding extends Pick<ProposedFact, 'text' | 'category'> {
  action: Telling['action'];
  source: Passage;
  /** The source's seq, and those of all other messages that lent it words. */
  sourceSeqs: number[];
  /** The known fact that the model says it changes. */
  targetId: string | undefined;
  /** The known facts that lent it words. */
  borrowed: StoredFact[];
}

const MAX_FACT_TOKENS = 120;
const MOST_PARTS_COMPARED = 12;

const knownTexts = ({ known }: Lesson) => known.map(({ text }) => cutToTokens(text, KNOWN_FACT_TOKENS));

/** What the model makes of some passages. */
export async function understand(context: MemoryContext, lesson: Lesson, passages: Passage[]): Promise<Understanding> {
  const { model, goals } = lesson;
  if (isSmallModel(model)) return understandInSteps(context, lesson, passages);
  const stretch = {
    messages: passages.map(({ text }) => text),
    known: knownTexts(lesson),
    goals: goals.map(({ words }) => cutToTokens(words, KNOWN_FACT_TOKENS)),
  };
  const maxOutputTokens = Math.min(answerTokens(await model.contextTokens()), longestAnswerTokens(stretch));
  const request = { ...understandingPrompt(stretch, categoriesOf(context)), ...plainly(lesson, maxOutputTokens) };
  return completeJson(model, request, understandingSchema);
}

/** A fact is a small part of a message, so each clause is compared with it too. */
async function partsOf({ inference }: MemoryContext, { text }: Passage): Promise<Float32Array[]> {
  const clauses = sentencesOf(text).flatMap((sentence) => sentence.split(/(?<=[,、，;])/));
  return inference.embed([...new Set([text, ...clauses])].slice(0, MOST_PARTS_COMPARED), 'background');
}

/** Keeps the proposed facts that the user really said. */
export async function checkFacts(
  context: MemoryContext,
  lesson: Lesson,
  passages: Passage[],
  proposals: ProposedFact[],
): Promise<Finding[]> {
  const { pair, messages, known } = lesson;
  const names = [context.store.users.find(pair.userId)?.name, ...messages.map(({ speaker }) => speaker)];
  const given = { passages, known: knownTexts(lesson), userNames: names.flatMap((name) => name ?? []) };
  const parts = proposals.length > 0 ? await Promise.all(passages.map((passage) => partsOf(context, passage))) : [];
  const findings: Finding[] = [];
  for (const { text: proposed, category, action, ...numbers } of proposals) {
    const text = cutToTokens(proposed.replace(/\s+/g, ' ').trim().toWellFormed(), MAX_FACT_TOKENS);
    const [vector = new Float32Array()] = await embedFacts(context, [text], 'background');
    const alike = passages
      .map((passage, index) => ({
        passage,
        likeness: Math.max(...(parts[index] ?? []).map((part) => similarity(vector, part))),
      }))
      .filter(({ likeness }) => likeness >= context.inference.embedder.thresholds.relevant)
      .sort((left, right) => right.likeness - left.likeness)
      .map(({ passage }) => passage);
    const grounds = groundsOf(text, { ...given, alike, named: passages[numbers.message - 1] });
    if (!grounds) continue;
    findings.push({
      text,
      category: matchCategory(category, categoriesOf(context)),
      action,
      source: grounds.passages[0],
      sourceSeqs: grounds.passages.map(({ seq }) => seq),
      targetId: known[numbers.known - 1]?.id,
      borrowed: grounds.known.flatMap((index) => known[index] ?? []),
    });
  }
  // A model may copy out a known fact, which would undo the very change that it reports.
  const changed = known.filter(({ id }) =>
    findings.some(({ action, targetId }) => action !== 'add' && targetId === id),
  );
  return findings.filter(({ action, text }) => action !== 'add' || !changed.some((fact) => fact.text === text));
}

/** A name is too important to leave to the model. This only ever adds the first: changing one is the model's to decide. */
export function missedName(context: MemoryContext, { messages }: Lesson, facts: { text: string }[]): Finding[] {
  const source = messages.findLast(({ text }) => nameGivenIn(text));
  const name = source && nameGivenIn(source.text);
  if (!name || facts.some(({ text }) => isNameFact(text))) return [];
  const category = matchCategory('identity', categoriesOf(context));
  const told = { source, sourceSeqs: [source.seq], targetId: undefined, borrowed: [] };
  return [{ text: nameFact(name), category, action: 'add', ...told }];
}
