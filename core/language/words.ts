export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** Scripts that put no spaces between words, or whose words take on particles. */
const UNSPACED_CLASS = '\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}\\p{Script=Hangul}\\p{Script=Thai}ー';
export const UNSPACED = new RegExp(`[${UNSPACED_CLASS}]`, 'u');
/** A run of letters and digits. Stored terms were cut by it, so a change here needs a migration that rebuilds them. */
const RUN = `[${UNSPACED_CLASS}]+|[[\\p{L}\\p{N}\\p{M}]--[${UNSPACED_CLASS}]]+`;
const RUNS = new RegExp(RUN, 'gv');
const RUNS_AND_EMOJI = new RegExp(`(?!\\p{M})(?:${RUN})|\\p{Extended_Pictographic}`, 'gv');
const DICTIONARY = new Intl.Segmenter('en', { granularity: 'word' });

export const unaccented = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');

/** The form in which a search compares texts. */
export const searchable = (text: string): string => unaccented(text).toLowerCase().replaceAll('ς', 'σ');

/** The words of a text in lower case, without accents and English clitics. */
export function plainWordsOf(text: string): string[] {
  const plain = unaccented(text)
    .toLowerCase()
    .replace(/\b[a-z]+n['’]t\b/g, 'not')
    .replace(/(?<=\p{L})['’](?:s|d|m|re|ve|ll)\b/gu, '');
  return plain.match(RUNS) ?? [];
}

/** The words and emoji of a text in lower case, with "don't" as "dont". */
export function wordsAndEmojiOf(text: string): string[] {
  return text.toLowerCase().replace(/['’]/g, '').match(RUNS_AND_EMOJI) ?? [];
}

/** The words of a text as a reader counts them, also where its script has no spaces. Never store them: the dictionary changes with Node. */
export function wordsOf(text: string): string[] {
  return [...DICTIONARY.segment(text)]
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment.toLowerCase());
}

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

/** The sentences and lines of a text, each with the space after it. Chat often has no capitals to go by. */
export const sentencesOf = (text: string): string[] => text.split(/(?=\S)(?<=[.!?…]["”)]?\s+|[\n。！？])/);
