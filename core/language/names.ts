import { termsOf } from './terms.ts';

const NAME = "\\p{Lu}[\\p{L}'’-]*(?: \\p{Lu}[\\p{L}'’-]+){0,2}";
/** "my name is" can be trusted before any word; "call me" only before a capital, or "call me later" would count. */
const INTRODUCTIONS = [
  new RegExp(`\\b[Mm]y name(?: is|['’]s) (${NAME}|\\p{L}+(?= *(?:$|[,.!]|and\\b|btw\\b)))`, 'u'),
  new RegExp(`(?:^|[.!,] *|\\b(?:[Yy]ou can|[Pp]lease|[Jj]ust|[Ff]riends) )[Cc]alls? me (${NAME})`, 'u'),
  new RegExp(`\\bI go by (${NAME})`, 'u'),
];
const NOT_NAMES = /^(?:\w+day|tomorrow|later|asap|back|long|short|weird|boring|wrong|secret|private|unusual|common)$/i;
const NOT_MEANT = /\b(?:if|pretend|imagine|suppose|says?|said|thinks?)\b[^.!?]*$|["“][^"”]*$/i;
const NAME_FACT =
  /^(?:(?:the )?user(?:['’]s)?|my|their|his|her|i|i['’]m)? ?(?:(?:first |full |nick|preferred )?name(?: is\b|:)|(?:is |am )?(?:called|named) |(?:goes|go) by |(?:prefers?|likes?|wants?) to be called )|^(\p{L}+)['’]s name is \1\b/iu;

/** The name that the user introduces themselves by in a message, if they do. */
export function nameGivenIn(text: string): string | null {
  for (const pattern of INTRODUCTIONS) {
    const match = pattern.exec(text);
    const name = match?.[1];
    if (!name || NOT_NAMES.test(name) || NOT_MEANT.test(text.slice(0, match.index))) continue;
    if (/^\p{Lu}/u.test(name) || termsOf(name).length > 0) return name;
  }
  return null;
}

export const nameFact = (name: string): string => `The user's name is ${name}`;

/** Whether a fact gives the user's own name, not a pet's or a friend's. */
export const isNameFact = (text: string): boolean => NAME_FACT.test(text);

/** The words with a capital, after a text's first. */
export const capitalisedIn = (text: string): string[] => text.match(/(?<=\S )\p{Lu}\p{Ll}{2,}/gu) ?? [];

/** Whether a message greets or thanks someone by this name. */
export const addresses = (text: string, name: string): boolean =>
  new RegExp(`\\b(?:hi|hey|hello|morning|evening|night|thanks|thank you),? ${name}\\b`, 'i').test(text);

const soundOf = (name: string) =>
  name
    .toLowerCase()
    .replace(/\B[aeiouy]+/g, '_')
    .replace(/(.)\1+/g, '$1');

/** "Mohamed" and "Muhammed", but not "Anna" and "Anne": short names that differ by a letter are different names. */
export const isSpellingOf = (word: string, name: string): boolean => word.length > 5 && soundOf(word) === soundOf(name);
