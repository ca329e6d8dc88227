import type { Manner, Steering } from '../../features/initiative/index.ts';
import { type ReminderObstacle, SUBJECT_NAMES, SUBJECTS, WARNINGS } from '../../features/initiative/index.ts';
import { asData } from '../../language/as-data.ts';
import { describeDay } from '../../language/dates.ts';
import { GOODBYE_DIRECTIVE } from '../../language/goodbye.ts';
import type { PromptPart } from './prompt.ts';

export const GENTLE_DIRECTIVE = 'The user is under strain. Be gentle and unhurried, and ask nothing out of curiosity.';

const HOW_TO_RAISE: Record<Manner, string> = {
  gentle: 'softly',
  cautious: 'politely, saying why you ask',
  direct: 'plainly',
  easy: 'in passing',
};

const fixed = (text: string): PromptPart => ({ text, source: { from: 'situation' } });
const anyOf = (names: string[]) => new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);

function policyLines({ consents }: Steering): string[] {
  const named = (consent: false | undefined) =>
    anyOf(SUBJECTS.filter((subject) => consents[subject] === consent).map((subject) => SUBJECT_NAMES[subject]));
  const [unanswered, blocked] = [named(undefined), named(false)];
  return [
    unanswered && `Unless the user raises it, ask permission before you bring up their ${unanswered}.`,
    blocked && `Never bring up their ${blocked} yourself.`,
  ].filter(Boolean);
}

const obstacleLine = (obstacle: ReminderObstacle) =>
  `The user asks for a reminder. Do not promise it. Tell them this in your own words: "${WARNINGS[obstacle]}"`;

function goalParts({ goal, move, step, ruling, plan, obstacle }: Steering['moves'][number]): PromptPart[] {
  if (move === 'hold') return [];
  if (move === 'ask') {
    const name = goal.subject && SUBJECT_NAMES[goal.subject];
    return [fixed(`\nAfter you answer, ask if it is okay to bring up their ${name}. Go no further until they agree.`)];
  }
  const care = ruling.verdict === 'warn' ? ' Tread carefully.' : '';
  const lead = move === 'raise' ? `After you answer, bring this up ${HOW_TO_RAISE[plan.manner]}` : 'Bear in mind';
  const next = obstacle && move === 'mind' ? 'Do not promise this reminder: the app cannot give it as asked' : step;
  const isQuote = goal.kind !== 'curiosity' && goal.kind !== 'support';
  const about = isQuote ? `on ${describeDay(goal)} the user wrote` : 'your note, addressed to the user, reads';
  return [
    fixed(`\n${lead}: ${about} "`),
    { text: asData(goal.words), source: { from: 'goal', id: goal.id } },
    fixed(`". ${next}.${care}`),
  ];
}

/** A few lines for the `<context>` block. The user's words are parts of their own, so that a trace can point at them. */
export function steeringParts(steering: Steering): PromptPart[] {
  const { isStressed, isGoodbye, moves, obstacles } = steering;
  const lines = [...policyLines(steering), isStressed && GENTLE_DIRECTIVE].filter(Boolean);
  return [
    ...lines.map((line) => fixed(`\n${line}`)),
    ...moves.flatMap(goalParts),
    ...obstacles.map((obstacle) => fixed(`\n${obstacleLine(obstacle)}`)),
    ...(isGoodbye ? [fixed(`\n${GOODBYE_DIRECTIVE}`)] : []),
  ];
}
