import type { Message } from '../conversations/index.ts';
import type { Pair } from '../profiles/index.ts';
import { catchUp } from './indexer.ts';
import { type Recallers, recallIndexed } from './recall.ts';
import type { PromptMemory } from './rules/kinds.ts';
import { quoteFact, quoteMessage } from './turn-recall.ts';

/** A reply is waiting, so a longer backlog is left to the background. */
const MOST_AWAITED = 100;

/** The best matches whatever their score, quoted as a prompt quotes them. The message that asks is not among them. */
export async function lookUp(
  recallers: Recallers,
  pair: Pair,
  query: string,
  limit: number,
  asking: Message,
): Promise<PromptMemory[]> {
  const { context } = recallers;
  if (context.tables.wordProgress.isWithin(pair.id, MOST_AWAITED))
    await catchUp(context, pair, { mostToEmbed: MOST_AWAITED });
  const found = await recallIndexed(recallers, pair, query, { limit: limit + 1 });
  return found
    .filter(({ id }) => id !== asking.id)
    .slice(0, limit)
    .flatMap(({ kind, id, text, score }) => {
      if (kind === 'backstory') return { kind, id, text, score, label: 'your backstory' };
      const fact = kind === 'fact' && context.tables.facts.find(id);
      if (fact) return quoteFact({ fact, score }, asking.zone);
      const message = context.store.messages.find(id);
      return message ? quoteMessage(context, message, score, false) : [];
    });
}
