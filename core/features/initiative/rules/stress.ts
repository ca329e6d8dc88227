import { HOUR_MS } from '../../../language/time.ts';
import { sumOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { type Goal, touchedAt } from './goal.ts';

const DISTRESS_FROM = 0.6;
/** One calm message does not end a hard evening. */
const STRESS_LASTS_MS = 3 * HOUR_MS;

/** GoEmotions has no label for stress, so people who name it are taken at their word. */
const NAMED =
  /\b(?:stress(?:ed|ful|ing)|so much (?:stress|pressure)|overwhelm(?:ed|ing)|burn(?:t|ed)[ -]?out|panick?(?:ing| attack)|anxious|can['’]?t (?:cope|keep up|take (?:it|this))|falling apart|breaking point|freaking out|(?:all|is) too much)\b/gi;
const DENIED = /(?:\b(?:not|never|less|no longer|used to be)|n['’]t)\b[^.!?,]{0,20}$/i;

export function showsStress(text: string, { scores, stance, crisis }: Reading): boolean {
  if (crisis) return true;
  if (stance === 'hostile' || stance === 'warm') return false;
  const isNamed = text.matchAll(NAMED).some(({ index }) => !DENIED.test(text.slice(Math.max(0, index - 40), index)));
  if (isNamed) return stance !== 'neutral' || /\b(?:i|i['’]?m|me)\b/i.test(text);
  return stance !== 'neutral' && sumOf(scores, ['fear', 'nervousness', 'sadness', 'grief']) >= DISTRESS_FROM;
}

export function isUnderStress(goals: Goal[], now: number): boolean {
  return goals.some((goal) => goal.kind === 'support' && Math.abs(now - touchedAt(goal)) < STRESS_LASTS_MS);
}
