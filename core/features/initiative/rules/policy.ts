import { asksForReminder } from '../../../language/intentions.ts';
import { namesSpeaker, namesStress } from '../../../language/stress.ts';
import { type Consents, SUBJECT_NAMES } from '../../../language/subjects.ts';
import { HOUR_MS } from '../../../language/time.ts';
import { sumOf } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { rankOf, type Tier } from '../../relationship/rules/index.ts';
import { type Goal, ORIGIN_OF, touchedAt } from './goal.ts';

const DISTRESS_FROM = 0.6;
/** One calm message does not end a hard evening. */
const STRESS_LASTS_MS = 3 * HOUR_MS;

export function showsStress(text: string, { scores, stance, crisis, danger }: Reading): boolean {
  if (crisis || danger) return true;
  if (stance === 'hostile' || stance === 'warm') return false;
  if (namesStress(text)) return stance !== 'neutral' || namesSpeaker(text);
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
    kind !== 'reminder' &&
    !(kind === 'aim' && asksForReminder(words)) &&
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
