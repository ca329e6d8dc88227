import { rarity } from '../../core/features/memory/rules/rank-messages.ts';
import { mean } from '../../core/platform/numbers.ts';

/** BM25's usual constants. */
const K1 = 1.2;
const B = 0.75;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Plain BM25, with no stems or stop words. It gives a query's score for each text. */
export function bm25(texts: string[]): (query: string) => number[] {
  const documents = texts.map(wordsOf);
  const meanLength = mean(documents.map(({ length }) => length));
  return (query) => {
    const scores = documents.map(() => 0);
    for (const word of new Set(wordsOf(query))) {
      const counts = documents.map((words) => words.filter((other) => other === word).length);
      const weight = rarity(counts.filter(Boolean).length, documents.length);
      for (const [index, count] of counts.entries()) {
        scores[index] +=
          (weight * count * (K1 + 1)) / (count + K1 * (1 - B + (B * documents[index].length) / meanLength));
      }
    }
    return scores;
  };
}

export function highest<Item>(items: Item[], scores: number[], limit: number): Item[] {
  return [...items.keys()]
    .sort((left, right) => scores[right] - scores[left])
    .slice(0, limit)
    .map((index) => items[index]);
}
