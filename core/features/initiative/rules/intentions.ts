import { termsOf } from '../../../language/terms.ts';
import type { ZonedTime } from '../../../language/time.ts';
import { wordSet } from '../../../language/words.ts';
import { tellsOutcome } from '../../memory/rules/index.ts';
import { type Goal, isDue } from './goal.ts';
import { type Upcoming, upcomingIn } from './upcoming.ts';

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
}

/** "I have an exam. It's on Friday." counts as one, and so does "Call Dr. Lee". */
const SENTENCE =
  /[^\s.!?](?:[^.!?\n]|[.](?=\w)|(?<=\b(?:dr|mrs?|ms|prof|st|[ap]\.m))[.]|[.!]+ (?=it(?:['’]?s| is) (?:on|tomorrow|tonight|next|this)\b))*[.!?]*/gi;
const CLAUSE = /[^\s,;](?:(?! (?:and|but|so|because) )[^,;])*/gi;
/** "You remind me that" and "remind me what I said" ask for no reminder. */
const REMINDER =
  /\b(?:(?<!(?<!\b(?:can|could|would|will) )\b(?:you|they) (?:always |really )?)remind me (?!(?:of|what|who|which|whether|how|why|where|when (?:is|was|did|does)|again(?! (?:in|at|on|to|tomorrow|tonight)\b))\b)|don['’]?t let me forget|(?:set|add|create|make|send|give)(?: me| up)? an? (?:\w+ )?reminder)/i;
const FOLLOW_UP = /\bask me (?:about|how)\b/i;
const REPEATS =
  /\b(?:(?:every|each) (?:\w+ )?(?:min(?:ute)?|hour|day|night|morning|afternoon|evening|week(?:day|end)?|fortnight|month|year|(?:mon|tues|wednes|thurs|fri|satur|sun)day|mon|tues?|wed|thur?s?|fri|sat|sun|\d+(?:st|nd|rd|th))s?|(?:once|twice|times) (?:a|an|per) (?:hour|day|week|month|year)|(?:on|me) (?:week|mon|tues|wednes|thurs|fri|satur|sun)(?:day|end)s|in the (?:morning|afternoon|evening)s|(?:everyday|hourly|daily|nightly|weekly|monthly|yearly|annually|repeating|recurring)(?=\W*$|,| (?:at|on|to|about|that|reminder)\b))\b/i;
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
const UNWANTED = /(?:\b(?:not|never|no need to|if)|n['’]t)\b[^,]{0,15}$/i;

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
export const repeats = (words: string): boolean => REPEATS.test(words);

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

function intentionOf(sentence: string, written: ZonedTime): Pick<Intention, 'kind' | 'dueAt'> | null {
  if (asksForReminder(sentence)) {
    const upcoming = repeats(sentence) ? null : upcomingIn(sentence, written);
    return upcoming ? { kind: 'reminder', dueAt: upcoming.startsAt } : { kind: 'aim', dueAt: null };
  }
  const event = eventIn(sentence, written);
  if (event) return { kind: 'event', dueAt: event.overAt };
  return asks(FOLLOW_UP, sentence) || asks(AIM, sentence) ? { kind: 'aim', dueAt: null } : null;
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
    .flatMap(({ sentence, start }) => {
      const intention = intentionOf(sentence, written);
      return intention ? [{ ...intention, start, end: start + sentence.trimEnd().length }] : [];
    })
    .take(MOST_IN_A_MESSAGE)
    .toArray();
}

/** The stems of the words that make a sentence a goal, which say nothing of what it is about. */
const FRAME = wordSet(`help remind goal aim want try tri plan keep hold account stick track let forget ask pleas realli
  get start learn new time dai week month year todai tomorrow tonight next everi mondai tuesdai wednesdai thursdai fridai
  saturdai sundai`);

/** Whether a text is about a goal. */
export function mentions(text: string, { kind, words }: Pick<Goal, 'kind' | 'words'>): boolean {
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

const HOW_IT_WENT = /\b(?:went|nailed|aced|bombed|(?:back from|out of|done with) (?:the|my)|called off)\b/i;
const HABIT = /\b(?:every|daily|(?:a|per|each) (?:day|week)|habit|stick|more|keep)\b/i;

/** Whether a text that mentions a goal also closes it. Once an event is over, any word of it leaves nothing to ask. */
export function closes(text: string, goal: Goal, now: number): boolean {
  if (goal.kind === 'reminder') return false;
  if (goal.kind === 'event') return isDue(goal, now) || HOW_IT_WENT.test(text) || tellsOutcome(text);
  return tellsOutcome(text) && !HABIT.test(goal.words);
}

export const isRescheduling = (words: string): boolean =>
  MOVED.test(words) || /\b(?:now|actually|instead)\b/i.test(words);

const anyOf = (patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join('|'), 'i');

/** Ends at the verb of something that the user, or someone of theirs, is doing or means to do. */
const UNDER_WAY = anyOf([
  /\b(?:i['’]?m|i am|we['’]re|we are|(?:i|we)(?:['’]?ve| have) been) (?:\w+ly |still |just |now |also )?(?:going to |gonna |about to )?(?:(?<=to |gonna )\w+|\w+ing)\b/,
  /\b(?:my|our) (?:\w+ ){1,2}(?:is|are|has been|have been|keeps) (?:still )?\w+ing(?= \w)/,
  /\b(?:i|we)(?:['’]?ve| have)? (?:just |recently )?(?:started|began|begun|(?:hope|plan|intend|decided) to) \w+/,
]);
/** Verbs of the moment, and adjectives that look like verbs. */
const PASSING_VERB =
  /\b(?:amazing|boring|annoying|exciting|interesting|(?:feel|lov|lik|enjoy|eat|hav|watch|listen|sitt|ly|relax|chill|head|kidd|jok|laugh|cry|smil|say|tell|ask|wonder|talk|chatt|cook|freez|starv|dy|be|do|hang|wear|sign)ing|do|keep|have|go|eat|watch|sleep|bed|be|say|grab|head)$/i;
const PASSING_MOMENT =
  /\b(?:you|this app|my account|when (?:i|we)|right now|tonight|this (?:morning|afternoon|evening)|for a (?:walk|run|nap)|breakfast|lunch|dinner|(?:making|drinking) (?:a |some )?(?:tea|coffee|toast|pasta|soup|sandwich))\b/i;

/** What follows the verb in "I'm going now" or "I'm letting it go", which name nothing to ask about. */
const NO_OBJECT = /^\W*(?:$|(?:it|this|that|now|off|out|nothing)\b(?: \w+)?\W*$)/i;

const UNSETTLED = anyOf([
  /\b(?:i['’]?m|i am|we['’]re|we are) (?:moving|emigrating|retiring|separating|expecting|adopting)\b/,
  /\b(?:waiting (?:for|on|to)|no (?:word|news|answer) (?:from|about|on|yet)|(?:not|ha[sv]e?n['’]?t) heard (?:back|from|anything)|in the middle of)\b/,
  /\b(?:applied (?:for|to)|signed up|enrolled|put in an offer|(?:can['’]?t|need to|have to) decide|(?:sure|know) whether)\b/,
  /\b(?:worried|anxious|nervous|scared) (?:about|for|that)\b/,
]);
/** What goes on mattering after the day on which it happened. */
const UPHEAVAL = anyOf([
  /\b(?:laid off|made redundant|(?:got|was|been) (?:fired|sacked|dumped|evicted)|lost (?:my|his|her|our) (?:job|home|baby))\b/,
  /\b(?:broke up|split up|(?:s?he|wife|husband|partner|\w+friend) left me|fell out|(?:had|having) an? (?:\w+ )?(?:argument|fight|row)|(?:not|\w+n['’]t) speaking)\b/,
  /\b(?:diagnosed|in (?:the )?hospital|pregnant|(?:is|gone|went) missing|passed away|(?:injured|broke|tore|sprained) my)\b/,
  /\b(?:mum|mom|dad|\w*(?:mother|father)|gran\w*|nan|wife|husband|partner|son|daughter|brother|sister|aunt|uncle|friend|dog|cat) (?:has |just )?died\b/,
]);

function isOpen(sentence: string): boolean {
  if (UNSETTLED.test(sentence) || UPHEAVAL.test(sentence)) return true;
  return sentence.split(/[,;]| (?:and|but|so) /i).some((clause) => {
    const doing = UNDER_WAY.exec(clause);
    if (!doing || PASSING_VERB.test(doing[0]) || PASSING_MOMENT.test(clause)) return false;
    return !NO_OBJECT.test(clause.slice(doing.index + doing[0].length));
  });
}

/** Whether a message tells of something that will still be worth asking about in a few days. */
export function leavesOpen(text: string): boolean {
  const parts = text.slice(0, SEARCHED_CHARACTERS).split(/[.!?\n]|\b(?:and|but) now\b/i);
  // An outcome closes what came before it, and what follows may open the next chapter.
  return parts.slice(parts.findLastIndex(tellsOutcome) + 1).some(isOpen);
}
