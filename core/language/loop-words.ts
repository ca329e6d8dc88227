import { LOOP_TABLES, type LoopTable } from './loop-tables.ts';
import { UNSPACED, unaccented, wordSet, wordsAndEmojiOf, wordsOf } from './words.ts';

/** `move` is a turn in a game, `empty` says nothing, `agreement` may be either, and `remark` is everything else. */
type Kind = 'move' | 'empty' | 'agreement' | 'remark';

/** What the words of one message show. */
export interface Wording {
  kind: Kind;
  insists: boolean;
  /** The words that carry its topic, without their endings. */
  topic: string[];
}

const SHRUG_WORDS = 7;
const MOVE_WORDS = 6;
/** A loop shows in how messages begin, and a pasted document must not hold up the reply. */
const CHARACTERS_READ = 2000;
/** As in the French "l'heure". */
const ELISION = /(?<=(?<!\p{L})(?:[cdjlmnst]|qu))['’]/giu;

function compile(table: LoopTable) {
  const setOf = (...lists: string[]) => wordSet(unaccented(lists.join(' ')));
  const [before, after] = table.unspaced ? ['', ''] : ['(?<!\\S)', '(?!\\S)'];
  const anyOf = (patterns: string[]) => new RegExp(`${before}(${unaccented(patterns.join('|'))})${after}`, 'u');
  const listed = setOf(table.glue, table.filler, table.agreement, table.answers);
  return {
    listed,
    longestListed: table.unspaced && anyOf([...listed].sort((left, right) => right.length - left.length)),
    filler: setOf(table.filler),
    agreement: setOf(table.agreement),
    answers: setOf(table.answers),
    move: anyOf(table.move),
    shrug: anyOf(table.shrug),
    contradiction: anyOf(table.contradiction),
    insistence: anyOf([...table.contradiction, ...table.insistence]),
    ending: table.ending,
    space: table.unspaced ? '' : ' ',
  };
}

type Language = ReturnType<typeof compile>;

const { en, ...others } = LOOP_TABLES;
const ENGLISH = compile(en);
const OTHERS = Object.values(others).map(compile);

/** Also when drawn out, as in "heyyy", or said over, as in "jajaja". */
const isIn = (words: ReadonlySet<string>, word: string) =>
  [word, word.replace(/(.)\1+/g, '$1'), word.replace(/(.)\1{2,}/g, '$1$1'), word.replace(/(..)\1+/g, '$1')].some(
    (form) => words.has(form),
  );

/** Text without spaces is cut at the listed words first, since a dictionary may cut them otherwise. */
function split(runs: string[], { listed, longestListed }: Language): string[] {
  if (!longestListed) return runs;
  return runs
    .flatMap((run) => (UNSPACED.test(run) ? run.split(longestListed) : run))
    .flatMap((piece) => (UNSPACED.test(piece) && !listed.has(piece) ? wordsOf(piece) : piece))
    .filter(Boolean);
}

function kindOf(words: string[], topic: string[], language: Language): Kind {
  const text = words.join(language.space);
  const has = (set: ReadonlySet<string>) => words.some((word) => isIn(set, word));
  const isLetter = /^[a-zа-я]$/.test(text) && !has(language.filler) && !has(language.agreement);
  const isSquareOrSum = words.some((word) => /\d$/.test(word));
  if (words.length <= MOVE_WORDS && (isLetter || isSquareOrSum || language.move.test(text))) return 'move';
  if (words.length <= SHRUG_WORDS && topic.length <= 1 && language.shrug.test(text)) return 'empty';
  if (topic.length > 0 || language.contradiction.test(text)) return 'remark';
  if (has(language.filler)) return 'empty';
  if (words.length > 3) return 'remark';
  if (has(language.answers)) return 'move';
  return has(language.agreement) ? 'agreement' : 'empty';
}

function wordingOf(words: string[], language: Language): Wording {
  const topic = words
    .filter((word) => !isIn(language.listed, word))
    .map((word) => word.replace(language.ending, ''))
    .filter(Boolean);
  const insists = language.insistence.test(words.join(language.space));
  return { kind: kindOf(words, topic, language), insists, topic };
}

/**
 * Reads a talk by the table that lists the most of its words, or in a tie by the English one. `languageOfTalk` cannot
 * choose here: it needs sentences, and a talk that stalls has none.
 */
export function readTalk<Turn extends { text: string }>(turns: Turn[]) {
  const runsOf = ({ text }: Turn) => wordsAndEmojiOf(unaccented(text.slice(0, CHARACTERS_READ)).replace(ELISION, ' '));
  const runs = turns.flatMap(runsOf);
  const known = (language: Language) =>
    new Set(split(runs, language).filter((word) => isIn(language.listed, word))).size;
  const choices = [ENGLISH, ...OTHERS].map((language) => ({ language, known: known(language) }));
  const { language } = choices.reduce((best, next) => (next.known > best.known ? next : best));
  const count = (letter: RegExp) => runs.filter((run) => letter.test(run)).length;
  return {
    isEnglish: language === ENGLISH && count(/[a-z]/) * 2 > count(/\p{L}/u),
    messages: turns.map((turn) => ({ ...turn, ...wordingOf(split(runsOf(turn), language), language) })),
  };
}

/** Runs of three letters, the first and last marked, or single ideographs. */
const piecesOf = (word: string): string[] =>
  word.match(/\p{sc=Han}/gu) ?? [...word].map((_, start) => ` ${word} `.slice(start, start + 3));

/** How alike two lists of words are spelt, from 0 to 1. Unlike whole words, this sees "fair" in "unfair". */
export function spellingLikeness(left: string[], right: string[]): number {
  const ours = new Set(left.flatMap(piecesOf));
  const theirs = new Set(right.flatMap(piecesOf));
  const shared = [...ours].filter((piece) => theirs.has(piece)).length;
  return shared && shared / Math.sqrt(ours.size * theirs.size);
}
