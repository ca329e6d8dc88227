import { plain } from './asking.ts';

/** How far apart two common words may stand and still count as a pair. */
const PAIR_REACH = 5;

export const tokensOf = (message: string): string[] => plain(message).match(/\p{L}+|[?,]/gu) ?? [];

/** What a linear model sees of a message: its words, its neighbouring words, and pairs of the common ones. */
export function wordFeatures(tokens: string[], common: Set<string>): string[] {
  const neighbours = [...tokens, '$'].map((token, index) => `${tokens[index - 1] ?? '^'} ${token}`);
  const frame = tokens.filter((token) => common.has(token));
  const pairs = frame.flatMap((first, index) =>
    frame.slice(index + 1, index + 1 + PAIR_REACH).map((second) => `${first}…${second}`),
  );
  return [...new Set([...tokens, ...neighbours, ...pairs])];
}
