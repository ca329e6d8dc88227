// Which words of a fact say something. These check a model's proposal, and find the messages that retell a fact.

import { inFirstPerson } from './first-person.ts';
import { termsOf } from './terms.ts';
import { wordsOf } from './words.ts';

/** The words that any fact may be phrased with, whatever the user said. */
const FRAMING = new Set(
  termsOf(`user name named called like love enjoy prefer favorite fond fan dislike hate avoid live reside based located
    work job employed owns keep want plan intend go get currently recently longer anymore used year old age feel think
    believe new play use moved around`),
);
const FILLER = new Set(termsOf('user now currently really longer anymore owns named called name pet'));
const LIKING = new Set(termsOf('love enjoy adore'));
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** The terms that make a fact the fact it is. */
export const substanceOf = (text: string): string[] => termsOf(text).filter((term) => !FRAMING.has(term));

/** The terms that carry what a fact says. */
export const gistOf = (text: string): string[] =>
  termsOf(text)
    .filter((term) => !FILLER.has(term))
    .map((term) => (LIKING.has(term) ? 'like' : term));

/** A text's terms, with each small number both as a word and as a figure. */
export function termsWithSpelledNumbers(text: string): string[] {
  const numbers = wordsOf(text).flatMap((word) => {
    const value = /^\d+$/.test(word) ? Number(word) : NUMBER_WORDS.indexOf(word);
    return NUMBER_WORDS[value] ? [String(value), ...termsOf(NUMBER_WORDS[value])] : [];
  });
  return [...termsOf(text), ...numbers];
}

/** Every word of a fact, the same whether it is put as "The user likes tea." or "I like tea". */
export const wordingOf = (fact: string): string[] =>
  wordsOf(inFirstPerson(fact)).map((word) => (termsOf(word).some((term) => LIKING.has(term)) ? 'like' : word));
