import { datesIn, type Span } from '../../../language/dates.ts';
import * as question from '../../../language/questions.ts';
import { topicsOf } from '../../../language/small-talk.ts';
import { termsOf } from '../../../language/terms.ts';
import type { ZonedTime } from '../../../language/time.ts';

export interface Speaker {
  role: 'user' | 'companion';
  name: string | null;
  /** What a query calls them instead. */
  nickname?: string;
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
  /** A question about what used to be true, to which an outdated message is the answer. */
  asksHowItWas: boolean;
}

/** More terms than this cost time and add little that the vector does not carry. */
const MAX_TERMS = 32;
/** Of a huge text, this much of the start and of the end is read for words. */
const END_CHARACTERS = 1_500;

const ends = (terms: string[]) =>
  terms.length > MAX_TERMS ? [...terms.slice(0, MAX_TERMS / 2), ...terms.slice(-MAX_TERMS / 2)] : terms;

/** Matches a whole name or its first word, and an "'s" after it. A name that is a stop word ("You") matches nothing. */
function mentionOf({ name, nickname }: Speaker): RegExp | undefined {
  const [first = '', ...rest] = (nickname ?? name)?.match(/[\p{L}\p{N}]+/gu) ?? [];
  if (first.length < 2 || termsOf(first).length === 0) return undefined;
  return new RegExp(
    `(?<![\\p{L}\\p{N}])${first}(?:\\W+${rest.join('\\W+') || '(?!)'})?(['’]s)?(?![\\p{L}\\p{N}])`,
    'giu',
  );
}

export function readQuery(whole: string, now: ZonedTime, speakers: Speaker[] = []): Query {
  const original =
    whole.length > 2 * END_CHARACTERS ? `${whole.slice(0, END_CHARACTERS)} ${whole.slice(-END_CHARACTERS)}` : whole;
  const asksAboutUser = question.asksAboutUser(original);
  const named = speakers.flatMap((speaker) => {
    const mention = mentionOf(speaker);
    return mention && original.search(mention) >= 0 ? [{ speaker, mention }] : [];
  });
  const unnamed = named.reduce(
    (text, { mention }) => text.replace(mention, (_, owns) => (owns ? 'my' : 'I')),
    original,
  );
  const isAbout = named.length > 0 && !question.namesThePeopleTalking(original);
  const searched = isAbout && termsOf(unnamed).length === 0 ? original : unnamed;
  const terms = ends(termsOf(searched));
  const topics = ends(topicsOf(unnamed));
  const spans = datesIn(original, now).map(({ from, to }) => ({ from, to }));
  const asksAboutThen = spans.length > 0 && question.asksWhatHappened(original);
  const onlyNamed = isAbout && named.length === 1 ? named[0]?.speaker : undefined;
  return {
    text: isAbout && original === whole ? searched : whole,
    terms,
    topics,
    spans,
    subject: onlyNamed ?? (asksAboutUser ? { role: 'user', name: null } : null),
    isSmallTalk: topics.length === 0 && !asksAboutUser && !asksAboutThen,
    asksAboutUser,
    asksWhen: question.asksWhen(original),
    asksAboutThen,
    asksHowItWas: question.asksHowItWas(original),
  };
}
