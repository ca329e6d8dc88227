import { substanceOf, termsWithSpelledNumbers } from '../../../language/fact-words.ts';
import { verbOf } from '../../../language/first-person.ts';
import { isSmallTalk } from '../../../language/small-talk.ts';
import { termsOf } from '../../../language/terms.ts';
import { languageOfTalk, specificsIn } from '../../../language/which-language.ts';
import type { Passage } from './understanding.ts';

/** A paraphrase adds words ("programming language" for Python), so only this share must be the user's. */
const LEAST_SUPPORT = 1 / 3;
/** Stems that agree this far count as one word: "allergic" and "allergy". */
const SHARED_PREFIX = 5;

const languageOf = (text: string) => languageOfTalk([text]) ?? 'en';

function holds(text: string): (term: string) => boolean {
  const key = (term: string) => (/\d/.test(term) ? term.replace(/\D/g, '') : term.slice(0, SHARED_PREFIX));
  const keys = new Set(termsWithSpelledNumbers(text).map(key));
  return (term) => keys.has(key(term));
}

export interface Grounds {
  /** The passage that the fact is from, then any others that it borrows words from. */
  passages: [Passage, ...Passage[]];
  /** The indexes of the known facts that it borrows words from. */
  known: number[];
}

export interface Evidence {
  passages: Passage[];
  /** The passage that the model named, which wins a tie. */
  named: Passage | undefined;
  /** The passages that are near the fact in meaning, nearest first. Words cannot vouch for a translation. */
  alike: Passage[];
  known: string[];
  userNames: string[];
}

/** A fact's substance, without the user's name. If it has no other, then with that. */
function termsToProve(fact: string, userNames: string[]): string[] {
  const isGiven = holds([...userNames, 'user'].join(' '));
  const choices = [substanceOf(fact), termsOf(fact)].map((terms) => terms.filter((term) => !isGiven(term)));
  return choices.find((terms) => terms.length > 0) ?? substanceOf(fact);
}

function sourceOf(terms: string[], { passages, named, alike }: Evidence): Passage | undefined {
  if (named && alike.includes(named)) return named;
  const counted = (named ? [named, ...passages] : passages)
    .map((passage) => ({ passage, count: terms.filter(holds(passage.text)).length }))
    .filter(({ count }) => count > 0);
  return counted.sort((left, right) => right.count - left.count)[0]?.passage ?? alike[0];
}

/**
 * Finds every text that a proposed fact takes words from, so that deleting any of them takes the fact along.
 * Null if the user did not say it: neither its words nor its meaning are theirs, or a name or number comes from nowhere.
 */
export function groundsOf(fact: string, evidence: Evidence): Grounds | null {
  if (isSmallTalk(fact)) return null;
  const terms = termsToProve(fact, evidence.userNames);
  const source = sourceOf(terms, evidence);
  if (!source || terms.length === 0) return null;

  const isInSource = holds(source.text);
  let missing = terms.filter((term) => !isInSource(term));
  const lends = (text: string) => {
    const before = missing.length;
    const isHeld = holds(text);
    missing = missing.filter((term) => !isHeld(term));
    return missing.length < before;
  };
  const others = evidence.passages.filter(({ text }) => lends(text));
  const isEnglish = (text: string) => languageOfTalk([text]) === 'en';
  const mayBeTranslated = evidence.alike.includes(source) && !(isEnglish(source.text) && languageOf(fact) === 'en');
  if (!mayBeTranslated && 1 - missing.length / terms.length < LEAST_SUPPORT - Number.EPSILON) return null;
  // A new version repeats the old one's verb, and must outlive that one's message.
  missing = missing.filter((term) => !termsOf(verbOf(fact)).includes(term));
  const borrowed = evidence.known.flatMap((text, index) => (lends(text) ? [index] : []));
  // "Köln" and "zwölf" become "Cologne" and "12".
  const isTranslated = mayBeTranslated && languageOf(source.text) !== languageOf(fact);
  const specifics = isTranslated ? [] : termsOf(specificsIn(fact, source.text).join(' '));
  return missing.some((term) => specifics.includes(term)) ? null : { passages: [source, ...others], known: borrowed };
}
