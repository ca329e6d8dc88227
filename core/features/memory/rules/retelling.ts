import { type Marks, namesIn } from '../../../language/fact-marks.ts';
import { gistOf } from '../../../language/fact-words.ts';
import { speaksOfSelf } from '../../../language/manner.ts';
import { topicsOf } from '../../../language/small-talk.ts';

/** A retelling may leave out a third of a fact's words, if it is close in meaning. */
const MOST_OF_IT = 2 / 3;
/** The share of `duplicate` from which a name without its capital means the same thing. */
const SAME_NAME = 0.55;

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
    return gist.length > 0 && gist.every((term) => own.includes(term)) && (gist.length > 2 || speaksOfSelf(sentence));
  });
  // A name may be a common word too: Max the dog is not in "9000 euros max".
  const isNamed = (name: string) =>
    namesIn(text).includes(name) || (isHeld(name) && similarity >= duplicate * SAME_NAME);
  if (spellsItOut || givenNames.some(isNamed)) return true;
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
