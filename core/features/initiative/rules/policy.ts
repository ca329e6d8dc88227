import { rankOf, type Tier } from '../../relationship/rules/index.ts';
import { type Goal, ORIGIN_OF } from './goal.ts';
import { asksForReminder } from './intentions.ts';
import { type Consents, SUBJECT_NAMES } from './subjects.ts';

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
