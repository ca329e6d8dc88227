// What a small model is asked about a request. With a goal in view, it reads every message as being about that goal,
// so it first says what is asked, and only then of which goal.

import { exchanges, oneLine } from './step-prompts.ts';
import { MANNERS, type ProposedRequest, REQUEST_KINDS } from './understanding.ts';

const REQUESTS = [
  ['recuérdame regar el ficus mañana a las 8', 'remind: tomorrow at 8:00'],
  ['my exam is on friday at 2', 'nothing'],
  ['that song reminds me of last summer', 'nothing'],
  ['préviens-moi dans 10 min pour le thé', 'remind: in 10 minutes'],
  ['forget that reminder', 'cancel'],
  ['erinner mich jeden Montag um 19 Uhr an den Müll', 'remind: every Monday at 19:00'],
  ['my calendar keeps sending me reminders', 'nothing'],
  ['sois plus franc avec moi', 'be_direct'],
  ['my aunt keeps checking in on me', 'nothing'],
  ['give me a shout on friday about the tent', 'remind: on Friday'],
  ['pls dont text me first any more', 'stop_check_ins'],
  ['they cancelled the concert', 'nothing'],
  ['non serve più che me lo ricordi', 'cancel'],
  ['i should stop messaging Kofi', 'nothing'],
  ['aiutami a smettere di fumare', 'goal'],
  ['enough with the check ins', 'stop_check_ins'],
];

export const requestPrompt = (message: string) => ({
  system: `Say what a user's message asks of their companion. Answer with one of:
remind: and the time, in English
cancel (they no longer want a reminder or a goal)
goal (they want help to keep to an aim)
stop_check_ins (the companion is not to write first)
${MANNERS.join(', ')} (how the companion should talk)
nothing`,
  messages: exchanges([...REQUESTS, [oneLine(message)]]),
});

export function requestIn(answer: string): Pick<ProposedRequest, 'kind' | 'when'> | undefined {
  const [, word, when = ''] = /^\W*(\w+):? *(.*)/.exec(answer) ?? [];
  const kind = REQUEST_KINDS.find((each) => each === word?.toLowerCase());
  return kind && { kind, when };
}

const doneQuestion = (goal: string, message: string) => `Goal: ${oneLine(goal)}\nMessage: ${oneLine(message)}`;

const DONE = [
  [doneQuestion('help me finish my essay', 'finally sent it off!'), 'done'],
  [doneQuestion('remind me to ring Rosa at 6', 'Rosa got a new job'), 'open'],
  [doneQuestion('help me finish my essay', 'the essay is going slowly'), 'open'],
  [doneQuestion('remind me to return the tent', 'ya devolví la tienda'), 'done'],
  [doneQuestion('remind me to water the ficus', 'gonna water it in a bit'), 'open'],
  [doneQuestion('help me run twice a week', 'ran today!'), 'open'],
];

export const donePrompt = (goal: string, message: string) => ({
  system:
    'You get a goal of a user, and their new message. If the message says that they have done it, write: done. Otherwise write: open.',
  messages: exchanges([...DONE, [doneQuestion(goal, message)]]),
});

export const saysDone = (answer: string): boolean => /^\W*done/i.test(answer);

const whichQuestion = (goals: string[], message: string) =>
  `${goals.map((goal, index) => `${index + 1}. ${oneLine(goal)}`).join('\n')}\nMessage: ${oneLine(message)}`;

const [ROSA, TENT, FICUS] = ['remind me to ring Rosa at 6', 'remind me to return the tent', 'water the ficus daily'];
const WHICH = [
  [whichQuestion([ROSA, TENT], 'scrap the tent one'), '2'],
  [whichQuestion([FICUS, ROSA], 'forget that reminder'), '1'],
  [whichQuestion([TENT], 'cancel the oboe reminder'), 'none'],
  [whichQuestion([TENT, FICUS, ROSA], 'ya no hace falta lo de llamar a Rosa'), '3'],
  [whichQuestion([ROSA, FICUS], 'drop the reminder about the exam'), 'none'],
  [whichQuestion([ROSA], 'no need any more, thanks'), '1'],
];

/** The goals are newest first, and the answer is the number of one. */
export const whichPrompt = (goals: string[], message: string) => ({
  system:
    'A user cancels one of their reminders. Write its number. If they name no subject, it is 1. If they name one that is not listed, write: none.',
  messages: exchanges([...WHICH, [whichQuestion(goals, message)]]),
});
