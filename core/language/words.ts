const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/** The words of a text in lower case, also where its script has no spaces. */
export function wordsOf(text: string): string[] {
  return [...WORDS.segment(text)].filter(({ isWordLike }) => isWordLike).map(({ segment }) => segment.toLowerCase());
}
