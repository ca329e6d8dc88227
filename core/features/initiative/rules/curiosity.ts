import type { Subject } from '../../../language/subjects.ts';
import { DAY_MS } from '../../../language/time.ts';
import { type Goal, lastMarkAt } from './goal.ts';

/** Something that the companion may not know of the user, and the category of fact that would fill it. */
export interface Gap {
  id: string;
  words: string;
  category: string;
  subject?: Subject;
  isHeavy?: true;
}

/** In the order in which they are asked about: the lightest first. */
export const GAPS: readonly Gap[] = [
  { id: 'curiosity:interests', words: 'What you like to do for fun', category: 'interests' },
  { id: 'curiosity:work', words: 'What fills your working day', category: 'work_career' },
  { id: 'curiosity:people', words: 'Who matters in your life', category: 'relationships' },
  { id: 'curiosity:tastes', words: 'Your favourite things', category: 'preferences' },
  { id: 'curiosity:plans', words: 'What you are looking forward to', category: 'plans_goals' },
  { id: 'curiosity:learning', words: 'What you would like to learn', category: 'learning' },
  { id: 'curiosity:days', words: 'What an ordinary day is like for you', category: 'lifestyle' },
  { id: 'curiosity:health', words: 'How you look after yourself', category: 'wellness', subject: 'health' },
  { id: 'curiosity:past', words: 'What has shaped you', category: 'experiences', isHeavy: true },
  { id: 'curiosity:beliefs', words: 'What you believe in', category: 'opinions', isHeavy: true },
];

const FACTS_THAT_FILL_A_GAP = 2;
const ASKS_AGAIN_AFTER_MS = 30 * DAY_MS;

/** From 1, when nothing is known, to 0. */
export const widthOfGap = (factCount: number): number => Math.max(0, 1 - factCount / FACTS_THAT_FILL_A_GAP);

/** A question that got no answer is not pressed. One that waited for consent goes ahead once it has it. */
export function isResting(goal: Goal, now: number, hasConsent: boolean): boolean {
  return now - (hasConsent ? lastMarkAt(goal, 'raised') : lastMarkAt(goal, 'raised', 'asked')) < ASKS_AGAIN_AFTER_MS;
}
