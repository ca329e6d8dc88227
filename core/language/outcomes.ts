// Whether a matter is over or still open. These choose what is worth asking about, and close nothing.

const READ_CHARACTERS = 4_000;

const OUTCOME =
  /\b(?:finally (?:did|done|got|over|home)|finished|completed|passed (?:my|the)|graduated|got (?:the (?:job|offer|role|part|place|keys)|accepted|hired)|signed the|(?:is|it['’]s|all|fully) (?:over|done|sorted|resolved|fixed|settled|recovered|healed)|worked out|we made up|gave up on|called it off|cancell?ed)\b/i;
const NOT_YET = /(?:\b(?:not|never|if|when|once|until|hope|wish|almost|nearly)|n['’]t)\b[^.!?,]*$/i;

/** Whether a message tells how something turned out. */
export function tellsOutcome(text: string): boolean {
  const match = OUTCOME.exec(text);
  return match !== null && !NOT_YET.test(text.slice(0, match.index));
}

const HOW_IT_WENT = /\b(?:went|nailed|aced|bombed|(?:back from|out of|done with) (?:the|my)|called off)\b/i;

export const tellsHowItWent = (text: string): boolean => HOW_IT_WENT.test(text) || tellsOutcome(text);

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
  const parts = text.slice(0, READ_CHARACTERS).split(/[.!?\n]|\b(?:and|but) now\b/i);
  // An outcome closes what came before it, and what follows may open the next chapter.
  return parts.slice(parts.findLastIndex(tellsOutcome) + 1).some(isOpen);
}
