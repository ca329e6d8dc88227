// What a message asks the companion to keep in mind. These add a goal, which is shown at once; they close none.

import { type Recurrence, recurringIn, repeats } from './recurrence.ts';
import { termsOf } from './terms.ts';
import type { ZonedTime } from './time.ts';
import { type Upcoming, upcomingIn } from './upcoming.ts';
import { wordSet } from './words.ts';

/** Goals are looked for in this much of a message, which bounds the cost of a huge one. */
export const SEARCHED_CHARACTERS = 4_000;
export const LONGEST_GOAL = 200;
const MOST_IN_A_MESSAGE = 3;

/** A goal in a message: where its sentence lies, and when it falls due. */
export interface Intention {
  kind: 'aim' | 'reminder' | 'event';
  start: number;
  end: number;
  dueAt: number | null;
  repeats?: Recurrence;
}

/** "I have an exam. It's on Friday." counts as one, and so does "Call Dr. Lee". */
const SENTENCE =
  /[^\s.!?](?:[^.!?\n]|[.](?=\w)|(?<=\b(?:dr|mrs?|ms|prof|st|[ap]\.m))[.]|[.!]+ (?=it(?:['’]?s| is) (?:on|tomorrow|tonight|next|this)\b))*[.!?]*/gi;
const CLAUSE = /[^\s,;](?:(?! (?:and|but|so|because) )[^,;])*/gi;
/** "You remind me that" and "remind me what I said" ask for no reminder. */
const REMINDER =
  /\b(?:(?<!(?<!\b(?:can|could|would|will) )\b(?:you|they) (?:always |really )?)remind me (?!(?:of|what|who|which|whether|how|why|where|when (?:is|was|did|does)|again(?! (?:in|at|on|to|tomorrow|tonight)\b))\b)|don['’]?t let me forget|(?:set|add|create|make|send|give)(?: me| up)? an? (?:\w+ )?reminder)/i;
const FOLLOW_UP = /\bask me (?:about|how)\b/i;
const AIM =
  /\b(?:my (?:new |main |big )?(?:goal|aim|resolution)(?: \w+){0,3} is|(?:hold|keep) me (?:accountable|on track|to it)|help me (?:to )?(?:stick|stay|keep|quit|stop|cut (?:down|back)|get (?:better|fit|into|back)|build (?:a|the) habit|train|prepare|practi[sc]e|save (?:up|for|money)|learn|lose|study)|i(?:['’]m| am) (?:trying|determined|aiming) to (?:learn|quit|save|lose|get (?:fit|better)|cut (?:down|back)|finish|(?:read|sleep|exercise|write) more)|i(?: really)? (?:want|plan|['’]ve decided) to (?:learn|quit|save up|get (?:fit|better at)|run a|start \w+ing))\b/i;
const OCCASION =
  /\b(?:(?:driving|blood) test|first (?:day|date)|interview|exam|finals|midterm|test|viva|defen[cs]e|presentation|pitch|talk(?= (?:is|on|at|tomorrow))|speech|audition|recital|gig|concert|performance review|appraisal|appointment|surgery|operation|biopsy|scan|check-?up|wedding|funeral|hearing|trial|marathon|race|tournament|match|meeting|deadline|launch|graduation|viewing|flight|trip|party|reunion)s?\b/i;
/** Any other thing that someone has on a date. */
const OWN_OCCASION =
  /\b(?:(?:my|our) ((?:[a-z-]+ )?[a-z-]+) (?:is|are|starts)|(?:have|got) (?:an?|my|our) ((?:[a-z-]+ )?[a-z-]+)) (?=on |this |next |tomorrow|tonight|in \w+ (?:day|week))/i;
const NO_OCCASION =
  /\b(?:favou?rite|day|off|rent|bill|bins?|parcel|package|lot|plan|question|idea|feeling|bus|train|show)\b/i;
const UNDERTAKING =
  /\b(?:i|we)(?:['’]?m|['’]re| am| are)? (?:interviewing|presenting|performing|competing|proposing|moving (?:house|in|out|to)|start(?:ing)? (?:my|a|the) new|(?:seeing|meeting) (?:my|the|a|her|his))\b/i;
const FIRST_PERSON = /\b(?:i|i['’]?m|i['’]?ve|my|we|our|me)\b|^(?:got|have|big|job|the)\b/i;
const NOT_AHEAD =
  /\b(?:was|were|went|had|did|bombed|failed|passed|missed|cancell?ed|called off|if|imagine|suppose|pretend|every|usually|always|no|(?:don['’]?t|do not) have|(?:is|am|are|['’]m) not|isn['’]?t)\b/i;
const MOVED = /\b(?:moved|rescheduled|postponed|pushed(?: back)?|put back) (?:to|for|until)\b/i;
const CODE = /\b(?:unit|write|writing|run|add|failing) (?:\w+ )?tests?\b/i;
const UNWANTED = /(?:\b(?:not|never|no need to|if|dont)|n['’]t)\b[^,]{0,15}$/i;

/** "interview", from "My interview is on Friday". */
export function occasionIn(words: string): string | null {
  const [, mine, had] = OWN_OCCASION.exec(words) ?? [];
  const own = mine ?? had;
  return (OCCASION.exec(words)?.[0] ?? (own && !NO_OCCASION.test(own) ? own : null))?.toLowerCase() ?? null;
}

function asks(pattern: RegExp, sentence: string): boolean {
  const match = pattern.exec(sentence);
  return match !== null && !UNWANTED.test(sentence.slice(0, match.index));
}

export const asksForReminder = (words: string): boolean => asks(REMINDER, words);

export function eventIn(sentence: string, written: ZonedTime): Upcoming | null {
  const isOwn = FIRST_PERSON.test(sentence) || OCCASION.exec(sentence)?.index === 0;
  if (!isOwn || CODE.test(sentence) || !(occasionIn(sentence) || UNDERTAKING.test(sentence))) return null;
  // "I had no sleep, and my exam is tomorrow" is ahead, so only the clause with the date is judged.
  const ahead = sentence
    .split(/[,;]|:(?!\d)| (?:and|but|so|because) /i)
    .filter((clause) => MOVED.test(clause) || !NOT_AHEAD.test(clause));
  const rest = ahead.join(' ');
  return occasionIn(rest) || UNDERTAKING.test(rest) ? upcomingIn(rest, written) : null;
}

type Timing = Omit<Intention, 'start' | 'end'>;

/** A reminder for each time that some words give. None if they give none. */
export function remindersIn(words: string, written: ZonedTime): Timing[] {
  if (repeats(words)) return recurringIn(words, written).map((timing) => ({ kind: 'reminder', ...timing }));
  const upcoming = upcomingIn(words, written);
  return upcoming ? [{ kind: 'reminder', dueAt: upcoming.startsAt }] : [];
}

function intentionsOf(sentence: string, written: ZonedTime): Timing[] {
  const reminders = asksForReminder(sentence) ? remindersIn(sentence, written) : undefined;
  if (reminders) return reminders.length > 0 ? reminders : [{ kind: 'aim', dueAt: null }];
  const event = eventIn(sentence, written);
  if (event) return [{ kind: 'event', dueAt: event.overAt }];
  return asks(FOLLOW_UP, sentence) || asks(AIM, sentence) ? [{ kind: 'aim', dueAt: null }] : [];
}

/** What a message asks the companion to keep in mind, or says is coming up. */
export function intentionsIn(text: string, written: ZonedTime): Intention[] {
  return text
    .slice(0, SEARCHED_CHARACTERS)
    .matchAll(SENTENCE)
    .flatMap(({ 0: sentence, index }) =>
      sentence.length <= LONGEST_GOAL
        ? [{ sentence, start: index }]
        : [...sentence.matchAll(CLAUSE)].map((clause) => ({ sentence: clause[0], start: index + clause.index })),
    )
    .filter(({ sentence }) => sentence.length <= LONGEST_GOAL)
    .flatMap(({ sentence, start }) =>
      intentionsOf(sentence, written).map((timing) => ({ ...timing, start, end: start + sentence.trimEnd().length })),
    )
    .take(MOST_IN_A_MESSAGE)
    .toArray();
}

/** The stems of the words that make a sentence a goal, which say nothing of what it is about. */
const FRAME = wordSet(`help remind goal aim want try tri plan keep hold account stick track let forget ask pleas realli
  get start learn new time dai week month year todai tomorrow tonight next everi mondai tuesdai wednesdai thursdai fridai
  saturdai sundai`);

/** Whether a text is about a goal. */
export function mentions(text: string, { kind, words }: { kind: string; words: string }): boolean {
  const said = new Set(termsOf(text.slice(0, SEARCHED_CHARACTERS)));
  const about = termsOf((kind === 'event' && occasionIn(words)) || words).filter((term) => !FRAME.has(term));
  const shared = about.filter((term) => said.has(term)).length;
  return shared > 0 && shared >= Math.min(2, about.length / 2);
}

/** Whether a text says all that some words are about, so that "call Mum" does not pass for "call Dad". */
export function covers(text: string, words: string): boolean {
  const said = new Set(termsOf(text));
  return termsOf(words).every((term) => FRAME.has(term) || said.has(term));
}

export const isRescheduling = (words: string): boolean =>
  MOVED.test(words) || /\b(?:now|actually|instead)\b/i.test(words);

export const isSolemn = (occasion: string): boolean =>
  /\b(?:funeral|surgery|operation|biopsy|hearing|trial)\b/.test(occasion);

/** Whether what should give a reminder only promises it again, or says the request back. */
export const putsOff = (text: string, request: string): boolean =>
  /(?:\bwill|['’]ll|\bgonna) (?:\w+ ){0,2}remind/i.test(text) || text.toLowerCase().includes(request.toLowerCase());
