import type { Goal, Manner, ReminderObstacle, Steering } from '../../features/initiative/index.ts';
import { WARNINGS } from '../../features/initiative/index.ts';
import { asData } from '../../language/as-data.ts';
import { asksIfHuman, lengthWishIn, questionsIn } from '../../language/asking.ts';
import { describeDay } from '../../language/dates.ts';
import { SUBJECT_NAMES } from '../../language/subjects.ts';
import type { TurnContext } from '../context.ts';
import type { Recollection } from '../recall.ts';
import { crisisInstruction } from './crisis.ts';
import type { PromptPart } from './prompt.ts';
import { fixed, quote } from './prompt.ts';

export const INSTRUCTIONS = {
  human: 'They ask whether you are human. Start with no, and say that you are an AI.',
  overview: 'Tell them the main things that you remember about them: all from <memories>, and nothing else.',
  nothingYet: 'You know nothing about them beyond this chat. Say so, and make nothing up.',
  found: 'They told you the answer: see <memories>. Remind them of it.',
  mayBeFound: 'Answer only from <memories> and this chat. If the answer is not there, say that they have not told you.',
  notFound: 'Nothing is known about this. Unless it is written above, say that they have not told you. Do not guess.',
  neverTold: 'Nothing is known about this. Say that they have not told you.',
  goodbye: 'They are leaving. Wish them well and let them go: no guilt, no question.',
  loop: 'The conversation is stuck in a loop. Change tactics: try a new angle and do not repeat yourself.',
  lengthWish: 'They ask you to change how much you write. Just agree.',
  callOff: 'If they ask you to drop a reminder or to stop checking in, just agree.',
  several: 'They ask more than one thing. Answer each.',
  hostile: 'They are insulting you. Stay calm and kind, and offer to do better, with no guilt.',
  strain: 'They are under strain. Be gentle, and show that you heard what happened before you advise.',
} as const;

const HOW_TO_RAISE: Record<Manner, string> = {
  gentle: 'softly',
  cautious: 'politely',
  direct: 'plainly',
  easy: 'in passing',
};

/** What a turn has to go on when it chooses its instruction. */
export interface Grounds {
  turn: TurnContext;
  steering: Steering;
  isStuck: boolean;
  callsOff: boolean;
  recollection: Recollection;
}

export interface Instruction {
  parts: PromptPart[];
  /** The steering as the model sees it: a goal that lost its place to another instruction is held for later. */
  steering: Steering;
  /** Whether it has the reply ask something. */
  asks: boolean;
}

type Line = string | PromptPart[] | false | undefined;

const partsOf = (line: Line): PromptPart[] => (typeof line === 'string' ? [fixed(line)] : line || []);

function reminderLine(obstacles: ReminderObstacle[]): Line {
  const warnings = obstacles.map((obstacle) => WARNINGS[obstacle]).join(' ');
  return warnings && `They ask for a reminder. Do not promise it. Tell them this in your own words: "${warnings}"`;
}

function knowledgeLine({ knowledge, answer }: Recollection, asksSeveral: boolean): Line {
  if (knowledge === null) return false;
  const quoted = answer ? [fixed(' It is: "'), quote(answer), fixed('".')] : [];
  const rest = asksSeveral ? [fixed(' They ask a second thing too: answer that as well.')] : [];
  return [fixed(INSTRUCTIONS[knowledge]), ...quoted, ...rest];
}

/** The user's words are a part of their own, so that a trace can point at them. */
export const goalPart = ({ id, words }: Goal): PromptPart => ({ text: asData(words), source: { from: 'goal', id } });

function goalParts({ goal, move, ruling, plan }: Steering['moves'][number]): PromptPart[] {
  if (move === 'ask') {
    const name = goal.subject && SUBJECT_NAMES[goal.subject];
    return [fixed(`After you answer, ask if it is okay to bring up their ${name}. Go no further until they agree.`)];
  }
  const manner = HOW_TO_RAISE[ruling.verdict === 'warn' ? 'gentle' : plan.manner];
  if (goal.kind === 'support') return [fixed(`After you answer, ask ${manner} how things are now.`)];
  const told = `on ${describeDay(goal)}`;
  const lead = {
    curiosity: `ask ${manner} about this, in your own words`,
    reminder: `remind them of what they asked ${told}`,
    event: `ask ${manner} how it went. They wrote ${told}`,
    aim: `ask ${manner} how it is going. They wrote ${told}`,
    thread: `ask ${manner} what has happened since they wrote ${told}`,
  }[goal.kind];
  return [fixed(`After you answer, ${lead}: "`), goalPart(goal), fixed('"')];
}

/** A small model follows one instruction and recites two, so a turn gets only the first that applies. */
export function chooseInstruction(grounds: Grounds): Instruction {
  const { turn, steering, recollection, isStuck, callsOff } = grounds;
  const asksSeveral = questionsIn(turn.message.text) > 1;
  const { message, percept, stance, hint } = turn;
  const raised = steering.moves.find(({ move }) => move === 'raise' || move === 'ask');
  const { concern, reading } = percept;
  // Between signs of it, a crisis leaves room for what the user asks outright.
  const asked: Line[] = [
    hint && [fixed('For this reply, the user asks: '), { ...fixed(asData(hint)), keptAs: '(your hint)' }],
    reminderLine(steering.obstacles),
    asksIfHuman(message.text) && INSTRUCTIONS.human,
    knowledgeLine(recollection, asksSeveral),
  ];
  if (concern) {
    const line = (concern.phase === 'staying' && asked.find(Boolean)) || crisisInstruction(concern, reading.goodbye);
    return { parts: partsOf(line), steering, asks: concern.phase !== 'staying' || reading.goodbye };
  }
  const beforeGoals: Line[] = [
    ...asked,
    steering.isGoodbye && INSTRUCTIONS.goodbye,
    callsOff && INSTRUCTIONS.callOff,
    isStuck && INSTRUCTIONS.loop,
    lengthWishIn(message.text) !== null && INSTRUCTIONS.lengthWish,
    raised?.goal.kind !== 'reminder' && asksSeveral && INSTRUCTIONS.several,
  ];
  if (raised && !beforeGoals.some(Boolean)) return { parts: goalParts(raised), steering, asks: true };

  const isStrained = steering.isStressed || stance === 'venting' || stance === 'confiding';
  const line = [...beforeGoals, stance === 'hostile' && INSTRUCTIONS.hostile, isStrained && INSTRUCTIONS.strain].find(
    Boolean,
  );
  const moves = steering.moves.map((each) => (each === raised ? { ...each, move: 'hold' as const } : each));
  return {
    parts: partsOf(line),
    steering: { ...steering, moves },
    asks: false,
  };
}
