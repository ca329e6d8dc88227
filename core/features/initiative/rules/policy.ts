import { HOUR_MS } from '../../../language/time.ts';
import { sumOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { rankOf, type Tier } from '../../relationship/rules/index.ts';
import { type Goal, ORIGIN_OF, touchedAt } from './goal.ts';
import { asksForReminder } from './intentions.ts';
import { type Consents, SUBJECT_NAMES } from './subjects.ts';

const DISTRESS_FROM = 0.6;
/** One calm message does not end a hard evening. */
const STRESS_LASTS_MS = 3 * HOUR_MS;

/** GoEmotions has no label for stress, so people who name it are taken at their word. */
const NAMED =
  /\b(?:stress(?:ed|ful|ing)|so much (?:stress|pressure)|overwhelm(?:ed|ing)|burn(?:t|ed)[ -]?out|panick?(?:ing| attack)|anxious|can['’]?t (?:cope|keep up|take (?:it|this))|falling apart|breaking point|freaking out|(?:all|is) too much)\b/gi;
const DENIED = /(?:\b(?:not|never|less|no longer|used to be)|n['’]t)\b[^.!?,]{0,20}$/i;

export function showsStress(text: string, { scores, stance, crisis, danger }: Reading): boolean {
  if (crisis || danger) return true;
  if (stance === 'hostile' || stance === 'warm') return false;
  const isNamed = text.matchAll(NAMED).some(({ index }) => !DENIED.test(text.slice(Math.max(0, index - 40), index)));
  if (isNamed) return stance !== 'neutral' || /\b(?:i|i['’]?m|me)\b/i.test(text);
  return stance !== 'neutral' && sumOf(scores, ['fear', 'nervousness', 'sadness', 'grief']) >= DISTRESS_FROM;
}

export function isUnderStress(goals: Goal[], now: number): boolean {
  return goals.some((goal) => goal.kind === 'support' && Math.abs(now - touchedAt(goal)) < STRESS_LASTS_MS);
}

/** From the mildest to the strictest. */
export const VERDICTS = ['allow', 'warn', 'ask', 'block'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Ruling {
  verdict: Verdict;
  reason: string;
}

export interface Circumstances {
  tier: Tier;
  isStressed: boolean;
  consents: Consents;
}

type Matter = Pick<Goal, 'kind' | 'words' | 'subject' | 'isHeavy'>;
type Rule = (matter: Matter, circumstances: Circumstances) => Ruling | false;

const ruling = (verdict: Verdict, reason: string): Ruling => ({ verdict, reason });
const isFriend = (tier: Tier) => rankOf(tier) >= rankOf('Friend');

const consentRule: Rule = ({ kind, subject }, { consents, tier }) => {
  if (subject === null) return false;
  const name = SUBJECT_NAMES[subject];
  if (consents[subject] === false) return ruling('block', `You asked that ${name} is not brought up.`);
  // Asking for help with something is consent to that one thing.
  if (ORIGIN_OF[kind] === 'user') return false;
  if (consents[subject]) {
    return tier === 'Stranger' && ruling('warn', `You allowed talk of ${name}, but you have only just met.`);
  }
  if (subject === 'intimacy' && tier === 'Stranger')
    return ruling('block', 'It is too soon to ask about intimate life.');
  return ruling('ask', `Bringing up ${name} needs your consent.`);
};

const RULES: Rule[] = [
  consentRule,
  ({ kind }, { isStressed }) =>
    isStressed && kind === 'curiosity' && ruling('block', 'No idle questions while things are hard for you.'),
  ({ kind, words, subject }, { isStressed }) =>
    isStressed &&
    subject !== null &&
    !(ORIGIN_OF[kind] === 'user' && asksForReminder(words)) &&
    ruling('block', 'Sensitive subjects wait while things are hard for you.'),
  ({ isHeavy }, { tier }) =>
    isHeavy && !isFriend(tier) && ruling('block', 'It is too heavy until there is more trust.'),
  ({ isHeavy }) => isHeavy && ruling('warn', 'It may be tender, so it is raised with care.'),
];

/** Whether the companion may bring something up. The strictest rule wins. */
export function rule(matter: Matter, circumstances: Circumstances): Ruling {
  return RULES.map((each) => each(matter, circumstances))
    .filter((found) => found !== false)
    .reduce(
      (strictest, next) => (VERDICTS.indexOf(next.verdict) > VERDICTS.indexOf(strictest.verdict) ? next : strictest),
      ruling('allow', 'No rule stands against it.'),
    );
}

export const mayRaise = ({ verdict }: Ruling): boolean => verdict === 'allow' || verdict === 'warn';
