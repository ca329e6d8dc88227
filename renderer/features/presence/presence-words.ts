import type { RelationshipView, Tier } from '../../../core/contract.ts';
import { affectOf, strongest } from '../../../core/contract.ts';
import type { Concern } from './concern.ts';

const STRONG_FROM = 0.6;
const WORTH_NAMING_FROM = 0.1;
/** A grumble stirs less than this, and is no cause for worry. */
const WORRIED_FROM = 0.4;

const STANDING: Record<Tier, string> = {
  Stranger: 'Still getting to know you',
  Associate: 'Warming to you',
  Friend: 'At ease with you',
  Confidant: 'Close to you',
};

export function standingWords({ trustTier, rawAffinity }: RelationshipView): string {
  return rawAffinity < -0.1 ? 'Keeping a little distance' : STANDING[trustTier];
}

/** How the companion feels: a few words, and a sentence to go under them. */
export function feelingWords({ mood }: RelationshipView, concern: Concern): { title: string; line: string } {
  if (concern === 'help')
    return { title: 'Worried about you', line: 'Still listening. Please talk to a real person, too.' };
  if (concern) {
    const title = mood.emotions.caring >= WORRIED_FROM ? 'Worried about you' : 'Here for you';
    return { title, line: 'Listening, for as long as you want to talk.' };
  }
  if (mood.leading === 'neutral') return { title: 'Feeling calm', line: 'Ready to talk whenever you are.' };
  const second = strongest(mood.emotions).find(
    ([emotion, score]) => emotion !== mood.leading && emotion !== 'neutral' && score >= WORTH_NAMING_FROM,
  );
  return {
    title: `Feeling ${mood.intensity >= STRONG_FROM ? 'very ' : ''}${mood.label}`,
    line: second ? `And a little ${affectOf({ [second[0]]: 1 }).label}, too.` : '',
  };
}
