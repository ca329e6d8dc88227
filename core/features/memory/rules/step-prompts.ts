// Given the whole task at once, a small model makes a fact of every message and overwrites what only looks alike.
// It gets one message, or one decision, at a time.

import { asData } from '../../../language/as-data.ts';
import { ofTheUser } from '../../../language/first-person.ts';
import { plainWordsOf } from '../../../language/words.ts';
import { type Categories, FALLBACK_CATEGORY } from './categories.ts';

export const oneLine = (text: string) => asData(text.replace(/\s+/g, ' '));
export const exchanges = (pairs: string[][]) =>
  pairs.flat().map((text, index) => ({ role: index % 2 === 0 ? ('user' as const) : ('assistant' as const), text }));

/** The model is never told to leave anything out, for then it leaves out nearly everything. */
const PASSING_LABELS = ['today', 'context', 'mood', 'question', 'joke', 'reminder'];

const STATEMENTS = [
  [
    'im tobias btw, been a welder for 9 yrs, sparks everywhere',
    "The user's name is Tobias (identity)\nThe user has been a welder for 9 years (work_career)",
  ],
  ['heyy whats my aunt called again', 'The user asks something (question)'],
  [
    'acabo de cenar con mi tía Rosa, que es piloto. qué sueño',
    "The user has an aunt named Rosa (relationships)\nThe user's aunt Rosa is a pilot (relationships)\nThe user is sleepy (mood)",
  ],
  [
    '(about their parrot) hes 12 and half blind',
    "The user's parrot is 12 years old (relationships)\nThe user's parrot is half blind (relationships)",
  ],
  ['my cousin Ola just rang, shes a vet', "The user's cousin Ola is a vet (relationships)"],
  ['i am batman, fear me', 'The user is joking (joke)'],
  [
    'the trams here in Ghent keep waking my parrot Fig, any tips?',
    'The user lives in Ghent (identity)\nThe user has a parrot named Fig (relationships)',
  ],
  ['erinner mich um 6 an den Müll', 'The user wants a reminder (reminder)'],
  ['wohn seit gestern in Basel, bin platt', 'The user now lives in Basel (identity)\nThe user is tired (mood)'],
  ['missed the bus, soaked', 'The user missed the bus (today)'],
  [
    'gave up the oboe!! took up chess, its my favourite thing ever',
    "The user no longer plays the oboe (interests)\nThe user's favourite thing is chess (preferences)",
  ],
];

const EXAMPLE_NAMES = ['tobias', 'rosa', 'ola', 'ghent', 'basel', 'fig'];

/** `about` is whoever the message before spoke of, whom this one may call "she". */
export function statementsPrompt(message: string, about: string | undefined, categories: Categories) {
  const labels = (names: string[]) => names.map((name) => `(${name})`).join(' ');
  const lasting = Object.keys(categories).filter((name) => !PASSING_LABELS.includes(name));
  const relabel = (text: string) =>
    text.replace(/(?<=\()\w+(?=\)$)/gm, (name) =>
      [...lasting, ...PASSING_LABELS].includes(name) ? name : FALLBACK_CATEGORY,
    );
  const question = oneLine(about ? `(about ${about}) ${message}` : message);
  return {
    system: `Say in English what each chat message reveals about the user, one short statement a line. Keep names, titles and numbers as written. End each line with a label.
Lasting: ${labels(lasting)}
Not lasting: ${labels(PASSING_LABELS)}`,
    messages: exchanges([...STATEMENTS.map((pair) => pair.map(relabel)), [question]]),
  };
}

/** The statements of an answer that the model did not label as passing. */
export function statementsIn(answer: string, message: string): { text: string; category: string }[] {
  const isCopied = (text: string) =>
    EXAMPLE_NAMES.some((name) => plainWordsOf(text).includes(name) && !plainWordsOf(message).includes(name));
  return answer.split('\n').flatMap((line) => {
    const [, said, category] = /^\W*(.+?)\.? *\(([^()]+)\)/.exec(line) ?? [];
    const text = said && ofTheUser(said);
    return text && category && !PASSING_LABELS.includes(category) && !isCopied(text) ? [{ text, category }] : [];
  });
}

/** Whether the model took the message to be about a reminder. */
export const speaksOfReminder = (answer: string): boolean => /remind/i.test(answer);

const changeQuestion = (old: string, told: string, message: string) => `Old: ${old}\nNew: ${told} ("${message}")`;

const CHANGES = [
  ['is learning Thai', 'has started learning sign language', 'started sign language classes', 'compatible'],
  ['plays the oboe', 'no longer plays the oboe', 'gave up the oboe, feels odd', 'contradicts'],
  ['has a parrot named Fig', 'has a new rabbit named Plum', 'meet Plum, my new rabbit', 'compatible'],
  ['is a welder', 'now does deliveries on Sundays', 'i do deliveries on sundays now', 'compatible'],
  ['lives in Cork', 'lives in Ghent', 'loving life here in Ghent', 'contradicts'],
  ['is dating Kofi', 'is now with Lena', 'im with Lena these days', 'contradicts'],
  ['keeps bees', 'no longer goes to chess club', 'stopped going to chess club', 'compatible'],
  ['has a niece named Ola', 'has a new niece named Ida', 'my new niece Ida arrived', 'compatible'],
].map(([old, told, message = '', answer = '']) => [
  changeQuestion(`The user ${old}`, `The user ${told}`, message),
  answer,
]);

export const changePrompt = (old: string, told: string, message: string) => ({
  system:
    'You get an old fact about a user and a new one. If the new fact contradicts the old one, write: contradicts. If it is about something else or adds to it, write: compatible.',
  messages: exchanges([...CHANGES, [changeQuestion(oneLine(old), oneLine(told), oneLine(message))]]),
});

export const saysChanged = (answer: string): boolean => /^\W*contradicts/i.test(answer);
