import { cutToTokens, estimateTokens } from '../../../language/tokens.ts';
import type { Passage } from '../rules/understanding.ts';
import type { WaitingMessage } from '../sql/extractions.ts';

/** Models lose track of longer lists. */
export const BATCH_MESSAGES = 6;

/** As many of the first messages as fit in one request. One that has had a bad answer twice goes alone. */
export function firstBatch(waiting: WaitingMessage[], maxTokens: number): WaitingMessage[] {
  const batch: WaitingMessage[] = [];
  let tokens = 0;
  for (const message of waiting.slice(0, (waiting[0]?.attempts ?? 0) >= 2 ? 1 : BATCH_MESSAGES)) {
    tokens += estimateTokens(message.text);
    if (batch.length > 0 && tokens > maxTokens) break;
    batch.push(message);
  }
  return batch;
}

/** The passages for each request: a batch fits in one, unless it is one long message, which is read in pieces. */
export function requestsFor(batch: Passage[], maxTokens: number): Passage[][] {
  const [first] = batch;
  if (!first || batch.length > 1) return [batch];
  const pieces: Passage[][] = [];
  for (let rest = first.text; rest.length > 0; ) {
    const fitting = cutToTokens(rest, maxTokens);
    const sentencesEnd = fitting.search(/(?<=[.!?。\n])[^.!?。\n]*$/);
    const length =
      fitting === rest
        ? rest.length
        : sentencesEnd > fitting.length / 2
          ? sentencesEnd
          : Math.max(1, fitting.length - 1);
    pieces.push([{ ...first, text: rest.slice(0, length) }]);
    rest = rest.slice(length).trimStart();
  }
  return pieces;
}
