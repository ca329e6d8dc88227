import { datesIn, describeDay } from '../../../language/dates.ts';
import { verbOf } from '../../../language/first-person.ts';
import { isSmallTalk } from '../../../language/small-talk.ts';
import { termsOf } from '../../../language/terms.ts';
import { echoesExample, type Passage } from './extraction-prompt.ts';

/** The words that any fact may be phrased with, whatever the user said. */
const FRAMING = new Set(
  termsOf(`user name named called like love enjoy prefer favorite fond fan dislike hate avoid live reside based located
    work job employed owns keep want plan intend go get currently recently longer anymore used year old age feel think
    believe new play use moved around`),
);
/** A paraphrase adds words ("programming language" for Python), so only this share must be the user's. */
const LEAST_SUPPORT = 1 / 3;
/** Stems that agree this far count as one word: "allergic" and "allergy". */
const SHARED_PREFIX = 5;
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

const OTHER_SCRIPT = /[\p{L}--\p{Script=Latin}]/v;
const NOT_ASSERTED =
  /^\W*(?:what if|if i (?:were|was|had|won|could|lived)|imagine|suppose|pretend|let['’]?s (?:say|pretend)|hypothetically|i wish)\b|\bi(?:['’]d| would)\b.*\bif i\b|\b(?:in my dream|i dreamt|i dreamed)\b/i;
const PLAIN_QUESTION =
  /^\W*(?:do|does|did|is|are|am|should|would|could|can|what|who|how|why|where|which)\b(?!.*\bmy\b).*\?\W*$/i;
const JOKE = /\b(?:just kidding|jk|only joking|i['’]?m joking|yeah right)\b|\s\/s\b/i;
const KEEPS_HEDGE = /\b(?:wish|would|dream|imagin|jok|wants?|hopes?)/i;
const NEGATION =
  /(?:\b(?:not|never|no longer|dont|doesnt|didnt|no(?= \w))|n['’]t)\b(?! (?:stop|wait|believe|get enough|only|help|forget|live without|been (?:happier|better)))/i;
const NEGATIVE_FACT =
  /\b(?:avoid|dislike|hate|stop|quit|gave up|without|allerg|intoleran|unable|used to|former|lack|struggl|trouble)/i;
const SOMEONE_ELSE =
  /^\W*my (?:\w+ )?(sister|brother|mother|mom|mum|father|dad|son|daughter|wife|husband|partner|girlfriend|boyfriend|friend|boss|colleague|coworker|neighbou?r|roommate|flatmate|cousin|aunt|uncle|grandma|grandmother|grandpa|grandfather|teacher)\b/i;
const SAYS_WHOSE = /['’]s\b|\b(?:whose|who|their|my|his|her)\b/i;

export const isNegated = (text: string): boolean => NEGATION.test(text);

/** The terms that make a fact the fact it is. */
const substanceOf = (text: string): string[] => termsOf(text).filter((term) => !FRAMING.has(term));

const spelledOut = (term: string) => NUMBER_WORDS[Number(term)] ?? term;

function holds(text: string): (term: string) => boolean {
  const key = (term: string) =>
    /\d/.test(spelledOut(term)) ? term.replace(/\D/g, '') : spelledOut(term).slice(0, SHARED_PREFIX);
  const keys = new Set(termsOf(text).map(key));
  return (term) => keys.has(key(term));
}

const best = <Item>(items: Item[], terms: string[], textOf: (item: Item) => string): Item | undefined =>
  items
    .map((item) => ({ item, count: terms.filter(holds(textOf(item))).length }))
    .filter(({ count }) => count > 0)
    .sort((left, right) => right.count - left.count)[0]?.item;

/** Whether the user said it, but not as a truth about themselves. Small models miss the difference. */
function misreads(fact: string, terms: string[], message: string, isRetired: boolean): boolean {
  const sentences = message.split(/(?<=[.!?])\s+|\n/);
  const sentence = best(sentences, terms, String) ?? message;
  // "Just kidding" at the start of a sentence takes back the one before it.
  const isJoke = sentence.search(JOKE) > 0 || JOKE.exec(sentences[sentences.indexOf(sentence) + 1] ?? '')?.index === 0;
  if (isJoke || PLAIN_QUESTION.test(sentence)) return true;
  if (NOT_ASSERTED.test(sentence) && !KEEPS_HEDGE.test(fact)) return true;
  const affirmed = sentence.split(/[,;:]|\b(?:but|and|so|because|since)\b/i).map((clause) => clause.split(NEGATION)[0]);
  const onlyDenied = isNegated(sentence) && !terms.some(holds(affirmed.join(' ')));
  if (onlyDenied && !isRetired && !isNegated(fact) && !NEGATIVE_FACT.test(fact)) return true;
  const other = /\b(?:i|we|me)\b/i.test(sentence) ? undefined : SOMEONE_ELSE.exec(sentence)?.[1];
  return (
    other !== undefined && /^(?:the )?user /i.test(fact) && !termsOf(other).some(holds(fact)) && !SAYS_WHOSE.test(fact)
  );
}

export interface Grounds {
  /** The passage that the fact is from, then any others that it borrows words from. */
  passages: [Passage, ...Passage[]];
  /** The indexes of the known facts that it borrows words from. */
  known: number[];
}

interface Evidence {
  passages: Passage[];
  /** The passage that the model named, which wins a tie. */
  named: Passage | undefined;
  known: string[];
  userNames: string[];
  /** Whether the fact is put forward as over, so that a denial of it is what bears it out. */
  isRetired: boolean;
}

/** A fact's substance, without the dates and names that the model was given. If it has no other, then with them. */
function termsToProve(fact: string, { passages, userNames }: Evidence): string[] {
  const dates = passages.flatMap((passage) => [
    describeDay(passage),
    ...datesIn(passage.text, passage).map(({ absolute }) => absolute),
  ]);
  const isGiven = holds([...dates, ...userNames, 'user'].join(' '));
  const undated = fact.replace(/\b\d{4}-\d\d-\d\d\b/g, '');
  const choices = [substanceOf(undated), termsOf(undated)].map((terms) => terms.filter((term) => !isGiven(term)));
  return choices.find((terms) => terms.length > 0) ?? substanceOf(fact);
}

/**
 * Finds every text that a proposed fact takes words from, so that deleting any of them takes the fact along.
 * Null if the user did not say it: too few of its words are theirs, or a name or number in it comes from nowhere.
 */
export function groundsOf(fact: string, evidence: Evidence): Grounds | null {
  const { passages, named, known } = evidence;
  if (isSmallTalk(fact)) return null;
  const terms = termsToProve(fact, evidence);
  const source = best(named ? [named, ...passages] : passages, terms, ({ text }) => text);
  if (!source) {
    // Words cannot vouch for a fact that the model translated out of another script.
    const foreign = named ?? (passages.length === 1 ? passages[0] : undefined);
    const isTranslated = foreign && OTHER_SCRIPT.test(foreign.text) && !OTHER_SCRIPT.test(fact) && !echoesExample(fact);
    return isTranslated && terms.length > 0 ? { passages: [foreign], known: [] } : null;
  }
  if (misreads(fact, terms, source.text, evidence.isRetired)) return null;

  const isInSource = holds(source.text);
  let missing = terms.filter((term) => !isInSource(term));
  const lends = (text: string) => {
    const before = missing.length;
    const isHeld = holds(text);
    missing = missing.filter((term) => !isHeld(term));
    return missing.length < before;
  };
  const others = passages.filter(({ text }) => lends(text));
  const support = 1 - missing.length / terms.length;
  // A new version repeats the old one's verb, and must outlive that one's message.
  missing = missing.filter((term) => !termsOf(verbOf(fact)).includes(term));
  const borrowed = known.flatMap((text, index) => (lends(text) ? [index] : []));
  const specifics = termsOf(fact.match(/(?<=\S )\p{Lu}\p{L}+|\d+/gu)?.join(' ') ?? '');
  if (support < LEAST_SUPPORT - Number.EPSILON || missing.some((term) => specifics.includes(term))) return null;
  return { passages: [source, ...others], known: borrowed };
}
