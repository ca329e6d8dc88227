/** Splits after the end of a sentence or a line. White space stays with what follows, as byte-pair tokenizers expect. */
export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?…])(?=\s)|(?<=\S)(?=\r?\n)|(?<=[。！？])/u);
}

/** Equal pieces, so that the last is never a stray word or two. */
function piecesOf(tokens: number[], size: number): number[][] {
  const count = Math.ceil(tokens.length / size);
  const edge = (index: number) => Math.round((index * tokens.length) / count);
  return Array.from({ length: count }, (_, index) => tokens.slice(edge(index), edge(index + 1)));
}

/** Keeps a third from the start and a third from the end, where people say what they came to say, and samples the rest. */
function thinOut<Item>(items: Item[], most: number): Item[] {
  if (items.length <= most) return items;
  const atEachEnd = Math.ceil(most / 3);
  const middle = items.slice(atEachEnd, -atEachEnd);
  const count = most - 2 * atEachEnd;
  const kept = new Set(
    Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * middle.length) / count)),
  );
  return [...items.slice(0, atEachEnd), ...middle.filter((_, index) => kept.has(index)), ...items.slice(-atEachEnd)];
}

/** Packs tokenized sentences into at least one and at most `most` (2 or more) windows of up to `size` tokens. */
export function packWindows(sentences: number[][], size: number, most: number): number[][] {
  let current: number[] = [];
  const windows = [current];
  const pieces = sentences.flatMap((sentence) => piecesOf(sentence, size));
  for (const piece of pieces) {
    // A long message often saves its point for the last sentence, which a full window would drown.
    const closesLongText = windows.length > 1 && piece === pieces.at(-1);
    if (closesLongText || current.length + piece.length > size) {
      current = [];
      windows.push(current);
    }
    current.push(...piece);
  }
  return thinOut(windows, most);
}
