import { wordsOf } from './words.ts';

const PHRASE_WORDS = 4;
/** Words this long are rare enough that a later use probably came from the earlier one. */
const RARE_WORD_LENGTH = 9;
/** A capital inside a sentence, or a number of three digits or more. */
const NAME_OR_NUMBER = /(?<=[\p{L}\p{N},:]\s+)\p{Lu}[\p{L}\p{N}]{2,}|\p{N}{3,}/gu;

/** A test for later texts that repeat a phrase, name, number or rare word of this one. */
export function quotesOf(original: string): (text: string) => boolean {
  const words = wordsOf(original);
  const phrasesIn = (all: string[]) =>
    all.slice(PHRASE_WORDS - 1).map((_, start) => all.slice(start, start + PHRASE_WORDS).join(' '));
  const marks = new Set([
    ...phrasesIn(words),
    ...words.filter((word) => word.length >= RARE_WORD_LENGTH),
    ...(original.match(NAME_OR_NUMBER) ?? []).map((word) => word.toLowerCase()),
  ]);
  return (text) => {
    const later = wordsOf(text).map((word) => word.replace(/['’]s$/, ''));
    return [...later, ...phrasesIn(later)].some((mark) => marks.has(mark));
  };
}
