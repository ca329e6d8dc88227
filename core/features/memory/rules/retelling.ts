import { topicsOf } from '../../../language/small-talk.ts';
import { termsOf } from '../../../language/terms.ts';
import { gistOf } from './reconcile.ts';

/** What a fact can be known by in other texts. All are terms. */
export interface Marks {
  gist: string[];
  /** The gist without the words that any fact might hold. */
  distinctive: string[];
  names: string[];
  /** The names that the fact itself gives ("a ferret called Bandit"), which mean that one thing wherever they stand. */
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
const FIRST_PERSON = /\b(?:i|my|me|we|our)\b|[我私]/i;
/** A retelling may leave out a third of a fact's words, if it is close in meaning. */
const MOST_OF_IT = 2 / 3;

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

/** Whether a user's message tells a fact. `duplicate` is the embedder's threshold for `similarity`. */
export function retells(
  { gist, distinctive, names, givenNames }: Marks,
  { text, similarity }: { text: string; similarity: number },
  duplicate: number,
): boolean {
  const terms = gistOf(text);
  const isHeld = (term: string) => terms.includes(term);
  const statements = text.split(/(?<=[.!?。？\n])\s*/).filter((sentence) => !/[?？]$/.test(sentence));
  const spellsItOut = statements.some((sentence) => {
    const own = gistOf(sentence);
    return (
      gist.length > 0 && gist.every((term) => own.includes(term)) && (gist.length > 2 || FIRST_PERSON.test(sentence))
    );
  });
  if (spellsItOut || givenNames.some(isHeld)) return true;
  if (similarity < duplicate || statements.length === 0) return false;
  const tellsPart = distinctive.some(isHeld) && topicsOf(text).every((term) => gist.includes(term));
  if (tellsPart) return true;
  // Similarity cannot tell Porto from Lisbon.
  if (names.length > 0) return names.some(isHeld);
  const isParaphrase = similarity >= (1 + duplicate) / 2;
  return (
    isParaphrase || (distinctive.some(isHeld) && distinctive.filter(isHeld).length >= distinctive.length * MOST_OF_IT)
  );
}

/** Whether a reply with these of a fact's distinctive terms repeats it. One is enough if the companion had it in view. */
export function repeats({ distinctive, names }: Marks, shared: string[], wasInView: boolean): boolean {
  if (shared.some((term) => wasInView || names.includes(term))) return true;
  return shared.length >= Math.max(2, distinctive.length * MOST_OF_IT);
}
