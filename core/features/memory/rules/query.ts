import { asksToRecall } from '../../../language/asking.ts';
import { datesIn, type Span } from '../../../language/dates.ts';
import { topicsOf } from '../../../language/small-talk.ts';
import { termsOf } from '../../../language/terms.ts';
import type { ZonedTime } from '../../../language/time.ts';
import { languageOfTalk } from '../../../language/which-language.ts';
import { UNSPACED } from '../../../language/words.ts';

export interface Speaker {
  role: 'user' | 'companion';
  name: string | null;
}

/** What a text asks of memory. */
export interface Query {
  /** The text to embed. A speaker's name is turned into "I", since that is how they speak of themselves. */
  text: string;
  terms: string[];
  /** The terms that are not small talk. */
  topics: string[];
  /** The times that it names. */
  spans: Span[];
  /** Whose words most likely hold the answer. */
  subject: Speaker | null;
  isSmallTalk: boolean;
  /** A question about the user themselves: "what's my favourite language?" */
  asksAboutUser: boolean;
  /** A question that a time answers. */
  asksWhen: boolean;
  /** A question about what was said or done at a time that it names. */
  asksAboutThen: boolean;
  /** In a script without spaces, where an embedder that does not know it finds all texts alike. */
  isUnspaced: boolean;
  /** In another language than the embedder's English, all of whose texts it finds alike. */
  isForeign: boolean;
}

/** More terms than this cost time and add little that the vector does not carry. */
const MAX_TERMS = 32;
/** Of a huge text, this much of the start and of the end is read for words. */
const END_CHARACTERS = 1_500;

const QUESTION = /[?？]|^\W*(?:what|whats|where|who|when|which|how|do|did|tell me|remind me)\b/i;
const ABOUT_USER =
  /\b(?:my|mine|myself|about me|(?:did|am|was|have|what|where|who|(?<!how )do) i|(?:remember|recall|know) (?:that |if |when |how )?i)\b/i;
const WHEN = /\b(?:when|how long|(?:what|which) (?:year|month|week|day|date|time))\b/i;
const ABOUT_THE_PAST =
  /\b(?:(?:did|was|were) (?:i|we)|did you (?:say|tell)|happened|talked|said|told|discussed|mentioned)\b/i;

const ends = (terms: string[]) =>
  terms.length > MAX_TERMS ? [...terms.slice(0, MAX_TERMS / 2), ...terms.slice(-MAX_TERMS / 2)] : terms;

/** Matches a whole name or its first word, and an "'s" after it. A name that is a stop word ("You") matches nothing. */
function mentionOf({ name }: Speaker): RegExp | undefined {
  const [first = '', ...rest] = name?.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (first.length < 2 || termsOf(first).length === 0) return undefined;
  return new RegExp(
    `(?<![\\p{L}\\p{N}])${first}(?:\\W+${rest.join('\\W+') || '(?!)'})?(['’]s)?(?![\\p{L}\\p{N}])`,
    'giu',
  );
}

export function readQuery(whole: string, now: ZonedTime, speakers: Speaker[] = []): Query {
  const original =
    whole.length > 2 * END_CHARACTERS ? `${whole.slice(0, END_CHARACTERS)} ${whole.slice(-END_CHARACTERS)}` : whole;
  const isQuestion = QUESTION.test(original);
  const asksAboutUser = (isQuestion && ABOUT_USER.test(original)) || asksToRecall(original) !== null;
  const named = speakers.flatMap((speaker) => {
    const mention = mentionOf(speaker);
    return mention && original.search(mention) >= 0 ? [{ speaker, mention }] : [];
  });
  const unnamed = named.reduce(
    (text, { mention }) => text.replace(mention, (_, owns) => (owns ? 'my' : 'I')),
    original,
  );
  // A name beside "I" or "you" addresses someone; it is not what the text is about.
  const isAbout = named.length > 0 && !/\b(?:i|my|you|your)\b/i.test(original);
  const searched = isAbout && termsOf(unnamed).length === 0 ? original : unnamed;
  const terms = ends(termsOf(searched));
  const topics = ends(topicsOf(unnamed));
  const spans = datesIn(original, now).map(({ from, to }) => ({ from, to }));
  const asksAboutThen = isQuestion && spans.length > 0 && ABOUT_THE_PAST.test(original);
  const onlyNamed = isAbout && named.length === 1 ? named[0]?.speaker : undefined;
  return {
    text: isAbout && original === whole ? searched : whole,
    terms,
    topics,
    spans,
    subject: onlyNamed ?? (asksAboutUser ? { role: 'user', name: null } : null),
    isSmallTalk: topics.length === 0 && !asksAboutUser && !asksAboutThen,
    asksAboutUser,
    asksWhen: WHEN.test(original),
    asksAboutThen,
    isForeign: (languageOfTalk([original]) ?? 'en') !== 'en',
    isUnspaced: terms.filter((term) => UNSPACED.test(term)).length > terms.length / 2,
  };
}
