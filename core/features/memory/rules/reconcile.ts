import { gistOf, wordingOf } from '../../../language/fact-words.ts';
import { hintsAtChange, tellOfOneSoleThing } from '../../../language/lasting.ts';
import { isNameFact } from '../../../language/names.ts';
import { specificsIn } from '../../../language/which-language.ts';
import type { ProposedFact } from './understanding.ts';

export interface KnownFact {
  id: string;
  text: string;
  /** To the new fact. */
  similarity: number;
}

export type Decision<Known> = { action: 'add' } | { action: 'repeat' | 'update' | 'retire'; fact: Known };

export interface Telling {
  text: string;
  /** `end` retires a fact whatever the text says, since another holds that. */
  action: ProposedFact['action'] | 'end';
  /** The fact that the model says it changes. */
  targetId: string | undefined;
}

/** In multiples of the embedder's `relevant`. "Is now with Lena" has little in common with "has a boyfriend named Kofi". */
const LEAST_RELATED = 0.6;

/** Whether one fact is the other, word for word, with perhaps more after it. Keeping the longer loses nothing. */
export function isRetelling(text: string, known: string): boolean {
  const [ours, theirs] = [wordingOf(text), wordingOf(known)];
  return ours.slice(0, theirs.length).every((word, index) => word === theirs[index]);
}

/** Only a name may take the place of the user's name, and no fact that of one about something else. */
export const mayReplace = (text: string, known: KnownFact, relevant: number): boolean =>
  isNameFact(known.text) === isNameFact(text) && known.similarity >= relevant * LEAST_RELATED;

/** Whether there is any sign that a known fact has changed. Without one, a small model is not asked. */
export function mayHaveChanged(known: string, text: string, message: string): boolean {
  const [told, said] = [gistOf(text), gistOf(message)];
  const namesTheOld = gistOf(specificsIn(known).join(' ')).some((term) => said.includes(term) && !told.includes(term));
  return namesTheOld || tellOfOneSoleThing(known, text) || isNameFact(known) || [text, message].some(hintsAtChange);
}

/** Models say "retire" of any change, which would lose the new truth along with the old. */
function onlyEnds(text: string, known: string): boolean {
  const isNew = (term: string) => !gistOf(known).includes(term);
  return gistOf(text).filter(isNew).length <= 1 && !gistOf(specificsIn(text).join(' ')).some(isNew);
}

/** What a new fact does to the known ones. Only the model's word on a named fact changes that; else both are kept. */
export function reconcile<Known extends KnownFact>(
  { text, action, targetId }: Telling,
  known: Known[],
  relevant: number,
): Decision<Known> {
  const target = known.find((fact) => fact.id === targetId && mayReplace(text, fact, relevant));
  if (target && action === 'end') return { action: 'retire', fact: target };
  if (target && action === 'retire') return { action: onlyEnds(text, target.text) ? action : 'update', fact: target };
  if (target && action === 'update' && wordingOf(text).join() !== wordingOf(target.text).join())
    return { action, fact: target };
  const same = known.find((fact) => isRetelling(text, fact.text));
  return same ? { action: 'repeat', fact: same } : { action: 'add' };
}
