import { gistOf } from './fact-words.ts';
import { topicsOf } from './small-talk.ts';
import { termsOf } from './terms.ts';

/** What a fact can be known by in other texts. All are terms. */
export interface Marks {
  gist: string[];
  /** The gist without the words that any fact might hold. */
  distinctive: string[];
  names: string[];
  /** The names that the fact itself gives ("a ferret called Bandit"). */
  givenNames: string[];
}

/** A capital inside a sentence, or a number. */
const NAME = /(?<=[\p{L}\p{N},:]\s+["“']?)\p{Lu}[\p{L}\p{N}]+|\p{N}{2,}/gu;
const GIVEN_NAME = /(?<=\b(?:called|named|name is|goes by) ["“']?)[\p{L}\p{N}]+/giu;
const DATE =
  /\b(?:\d{1,2} )?(?:January|February|March|April|May|June|July|August|September|October|November|December)\b(?: \d{1,2}\b)?|\b(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day\b|\b(?:19|20)\d\d(?:-\d\d){0,2}\b/gu;
const COMMONPLACE = new Set(
  termsOf('user live work plan want need prefer favourite use make year old time recently often always never usually'),
);

/** The names and numbers in a text, dates aside. */
export function namesIn(text: string): string[] {
  return topicsOf((text.replace(DATE, ' ').match(NAME) ?? []).join(' ')).filter((term) => !COMMONPLACE.has(term));
}

export function marksOf(fact: string): Marks {
  const undated = fact.replace(DATE, ' ');
  // A fact may be nothing but its date.
  const told = topicsOf(undated).some((term) => !COMMONPLACE.has(term)) ? undated : fact;
  const givenNames = termsOf((fact.match(GIVEN_NAME) ?? []).join(' '));
  const names = [...new Set([...givenNames, ...namesIn(fact)])];
  const [gist, topics] = [gistOf(told), topicsOf(told)];
  const distinctive = gist.filter((term) => names.includes(term) || (topics.includes(term) && !COMMONPLACE.has(term)));
  return { gist, distinctive: [...new Set([...distinctive, ...names])], names, givenNames };
}
