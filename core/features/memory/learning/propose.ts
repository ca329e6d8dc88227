import { setImmediate as nextTask } from 'node:timers/promises';
import { withAbsoluteDates } from '../../../language/dates.ts';
import { isNameFact, nameFact, nameGivenIn } from '../../../language/names.ts';
import { cutToTokens } from '../../../language/tokens.ts';
import { completeJson } from '../../../models/chat/complete.ts';
import type { LanguageModel } from '../../../models/chat/language-model.ts';
import type { Pair } from '../../profiles/index.ts';
import { categoriesOf } from '../categories.ts';
import type { MemoryContext } from '../context.ts';
import { matchCategory } from '../rules/categories.ts';
import {
  extractionPrompt,
  longestAnswerTokens,
  type Passage,
  type Proposal,
  proposalsSchema,
} from '../rules/extraction-prompt.ts';
import { groundsOf } from '../rules/grounding.ts';
import { signalsChange } from '../rules/reconcile.ts';
import type { WaitingMessage } from '../sql/extractions.ts';
import type { StoredFact } from '../sql/facts.ts';

/** A fact that the user's words bear out, not yet set against what is known. */
export interface Finding extends Pick<Proposal, 'text' | 'category' | 'action'> {
  source: Passage;
  /** The source's seq, and those of all other messages that lent it words. */
  sourceSeqs: number[];
  /** The known fact that the model says it changes. */
  targetId: string | undefined;
  /** The known facts that lent it words. */
  borrowed: StoredFact[];
}

export interface Lesson {
  pair: Pair;
  model: LanguageModel;
  messages: WaitingMessage[];
  known: StoredFact[];
  signal: AbortSignal;
}

export const KNOWN_FACT_TOKENS = 40;
const MAX_FACT_TOKENS = 120;

export const answerTokens = (contextTokens: number): number => Math.min(1_200, Math.floor(contextTokens / 4));

/** Asks the model about some passages, and keeps what the user really said. */
export async function propose(context: MemoryContext, lesson: Lesson, passages: Passage[]): Promise<Finding[]> {
  const { pair, model, messages, known, signal } = lesson;
  const categories = categoriesOf(context);
  const knownTexts = known.map(({ text }) => cutToTokens(text, KNOWN_FACT_TOKENS));
  const maxOutputTokens = Math.min(answerTokens(await model.contextTokens()), longestAnswerTokens(passages));
  const proposals = await completeJson(
    model,
    {
      ...extractionPrompt(passages, knownTexts, categories),
      temperature: 0,
      maxOutputTokens,
      reasoning: false,
      purpose: 'background',
      signal,
    },
    proposalsSchema,
  );
  const userNames = [context.store.users.find(pair.userId)?.name, ...messages.map(({ speaker }) => speaker)].flatMap(
    (name) => name ?? [],
  );
  const check = ({ text: proposed, category, action, message, known: knownNumber }: Proposal): Finding[] => {
    const text = cutToTokens(proposed.replace(/\s+/g, ' ').trim().toWellFormed(), MAX_FACT_TOKENS);
    const isRetired = action === 'retire' && known[knownNumber - 1] !== undefined;
    const grounds = groundsOf(text, {
      passages,
      named: passages[message - 1],
      known: knownTexts,
      userNames,
      isRetired,
    });
    if (!grounds) return [];
    const [source] = grounds.passages;
    // Small models copy out the known facts, which would undo the very change that the message tells of.
    if (!isRetired && knownTexts.includes(text) && signalsChange(source.text)) return [];
    return [
      {
        text: withAbsoluteDates(text, source),
        category: matchCategory(category, categories),
        action,
        source,
        sourceSeqs: grounds.passages.map(({ seq }) => seq),
        targetId: known[knownNumber - 1]?.id,
        borrowed: grounds.known.flatMap((index) => known[index] ?? []),
      },
    ];
  };
  const findings: Finding[] = [];
  for (const proposal of proposals) {
    findings.push(...check(proposal));
    // Checking one reads all the passages, which for many in a row would stall the window.
    await nextTask();
  }
  return findings;
}

/** The names that the user gave and the model passed over. A name is too important to leave to it. */
export function missedNames(context: MemoryContext, messages: WaitingMessage[], findings: Finding[]): Finding[] {
  return messages.flatMap((source): Finding[] => {
    const name = nameGivenIn(source.text);
    if (!name || findings.some((found) => found.source.seq === source.seq && isNameFact(found.text))) return [];
    const category = matchCategory('identity', categoriesOf(context));
    return [
      {
        text: nameFact(name),
        category,
        action: 'add',
        source,
        sourceSeqs: [source.seq],
        targetId: undefined,
        borrowed: [],
      },
    ];
  });
}
