import { estimateTokens } from '../../language/tokens.ts';
import type { HistoryMessage } from './prompt.ts';

/** What a chat template adds around each message. */
export const TOKENS_AROUND_MESSAGE = 6;
/** However large the model's window: past this, history costs more than it gives, and memory takes over. */
export const MAX_HISTORY = { tokens: 16_000, messages: 200 } as const;
/** Old turns leave in a block, so that the prompt's start stays the same for many turns and caches hold. */
const KEPT_AFTER_A_DROP = 0.6;

function newestWithin<Item extends HistoryMessage>(history: Item[], maxTokens: number, maxMessages: number): Item[] {
  let tokens = 0;
  const firstThatOverflows = history.findLastIndex(({ text }, index) => {
    tokens += estimateTokens(text) + TOKENS_AROUND_MESSAGE;
    return tokens > maxTokens || history.length - index > maxMessages;
  });
  return history.slice(firstThatOverflows + 1);
}

/** All of the history if it fits, or else its newest part, beginning with a user's message. */
export function fitHistory<Item extends HistoryMessage>(history: Item[], roomTokens: number): Item[] {
  const maxTokens = Math.min(roomTokens, MAX_HISTORY.tokens);
  if (newestWithin(history, maxTokens, MAX_HISTORY.messages).length === history.length) return history;
  const fromUser = (kept: Item[]) => {
    const start = kept.findIndex(({ role }) => role === 'user');
    return start === -1 ? [] : kept.slice(start);
  };
  const block = fromUser(
    newestWithin(history, maxTokens * KEPT_AFTER_A_DROP, MAX_HISTORY.messages * KEPT_AFTER_A_DROP),
  );
  // When one exchange is longer than the block, it is still worth the whole room.
  return block.length > 0 ? block : newestWithin(history, maxTokens, 2);
}
