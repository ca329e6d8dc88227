import { isNameFact } from '../../../language/names.ts';
import { termsOf } from '../../../language/terms.ts';
import type { Proposal } from './extraction-prompt.ts';
import { isNegated } from './grounding.ts';

export interface KnownFact {
  id: string;
  text: string;
  /** To the new fact. */
  similarity: number;
}

export type Decision<Known> = { action: 'add' } | { action: 'repeat' | 'update' | 'retire'; fact: Known };

interface Telling {
  text: string;
  /** What the user wrote. */
  message: string;
  action: Proposal['action'];
  /** The fact that the model says it changes. */
  targetId: string | undefined;
}

const SUBJECT = /^(?:(?:the )?user(?:['’]s)?|i['’]m|i|my|they|their)\s+/i;
/** Things that a person has one of, so that a new value replaces the old whatever the model thinks. */
const SLOTS = [
  /^(?:is |am |age is |(?:just |has )?turned )?\d+(?: years? old| now)?\.?$/i,
  /^(?:now |currently |recently |just |has |have |is )*(?:lives?|living|resides?|moved|relocated) (?:now )?(?:in|to|from .+ to) \p{Lu}/u,
  /^(?:now |currently )?works? (?:now )?(?:at|for) /i,
  /^(?:now |currently )?works? (?:now )?as /i,
];
const FAVOURITE = /^favou?rite (.+?) is /i;
const SIGNALS_CHANGE =
  /\b(?:now|moved?|any ?more|no longer|actually|quit|left|switch\w*|new|turned|used to|instead|stopped|gave up|broke up|split|divorced|died|passed away|changed?|sold|lost|these days|correction|meant|not|cancell?ed|finished|promoted|started)\b|n['’]t\b/i;
const ENDING =
  /\b(?:no longer|quit|left|stopped|gave up|broke up|split|divorced|died|passed away|sold|lost|cancell?ed|finished|ended|used to)\b/i;
const GIVING_UP = /\b(?:stopped|quit|gave up|given up|sold)\b/i;
const NO_LONGER = /\b(?:no longer|any ?more)\b/i;
const FILLER = new Set(termsOf('user now currently really longer anymore owns named called name pet'));
const LIKING = new Set(termsOf('love enjoy adore'));

export const signalsChange = (message: string): boolean => SIGNALS_CHANGE.test(message);

function slotOf(text: string): string | undefined {
  if (isNameFact(text)) return 'name';
  const predicate = text.replace(SUBJECT, '');
  const index = SLOTS.findIndex((slot) => slot.test(predicate));
  return index >= 0 ? String(index) : FAVOURITE.exec(predicate)?.[1]?.toLowerCase();
}

/** The terms that carry what a fact says. */
export const gistOf = (text: string): string[] =>
  termsOf(text)
    .filter((term) => !FILLER.has(term))
    .map((term) => (LIKING.has(term) ? 'like' : term));

/** Whether two facts say one thing, perhaps in more detail, leaving aside any "not". "28" and "29" never do. */
function overlaps(text: string, known: KnownFact, duplicate: number): boolean {
  const [shorter = [], longer = []] = [gistOf(text), gistOf(known.text)].sort(
    (left, right) => left.length - right.length,
  );
  if (shorter.length === 0 || !shorter.every((term) => longer.includes(term))) return false;
  // The first term tells "likes tea" from "sister likes tea".
  return shorter[0] === longer[0] && (shorter.length === longer.length || known.similarity >= duplicate);
}

/** Whether a fact such as "stopped smoking" takes the place of "smokes ten a day". */
function givesUp(text: string, known: KnownFact, duplicate: number): boolean {
  if (!GIVING_UP.test(text) || isNegated(text) || known.similarity < duplicate || /['’]s |\bwho\b/.test(known.text))
    return false;
  const given = gistOf(text.replace(GIVING_UP, ''));
  return given.length > 0 && given.every((term) => gistOf(known.text).includes(term));
}

/** What a new fact does to the known ones. Similarity finds candidates; words and the model decide. */
export function reconcile<Known extends KnownFact>(
  { text, message, action, targetId }: Telling,
  nearest: Known[],
  thresholds: { relevant: number; duplicate: number },
): Decision<Known> {
  // Only a name may take the place of the user's name.
  const known = nearest.filter((fact) => isNameFact(fact.text) === isNameFact(text));
  const target = known.find(({ id }) => id === targetId);
  const isRelated =
    target && target.similarity >= (signalsChange(message) ? thresholds.relevant : thresholds.duplicate);
  if (isRelated && action === 'retire' && signalsChange(message)) {
    // Small models say "retire" of any change, which would lose the new truth along with the old.
    const onlyEnds = overlaps(text, target, 0) || ((ENDING.test(text) || isNegated(text)) && !/ and | but /.test(text));
    return { action: onlyEnds ? action : 'update', fact: target };
  }

  const same = known.find((fact) => overlaps(text, fact, thresholds.duplicate));
  if (same && isNegated(same.text) === isNegated(text)) return { action: 'repeat', fact: same };
  // "Does not like green tea" leaves "likes tea" standing.
  if (same && gistOf(text).length <= gistOf(same.text).length) {
    return { action: NO_LONGER.test(text) ? 'retire' : 'update', fact: same };
  }
  const slot = slotOf(text);
  const rival = known.find(
    (fact) => (slot !== undefined && slotOf(fact.text) === slot) || givesUp(text, fact, thresholds.duplicate),
  );
  if (rival) return { action: 'update', fact: rival };
  return isRelated && action === 'update' ? { action, fact: target } : { action: 'add' };
}
