import type { ReplyFault } from '../../features/transcript/index.ts';
import { REPLY_FAULTS } from '../../features/transcript/index.ts';
import { questionsIn, recallClausesIn } from '../../language/asking.ts';
import {
  ADMITS,
  ALL_I_HAVE,
  ASKS_FOR_FIGURE,
  ASKS_FOR_NAME,
  BARE_ANSWER,
  CAPITALISES_NOUNS,
  CLAIMS_HUMAN,
  DOES_NOT_KNOW,
  FIGURE,
  GIVES_NAME,
  HELPDESK,
  NEGATED,
  NOT_TOLD,
  OF_ANOTHER,
  OF_SOMEONE,
  OF_THE_USER,
  SAID_BEFORE,
  TURNS_TO_A_GUESS,
} from '../../language/reply-wordings.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { termsOf } from '../../language/terms.ts';
import { languageOfTalk } from '../../language/which-language.ts';
import { sentencesOf, wordsOf } from '../../language/words.ts';
import { excerpt } from '../../platform/text.ts';

/** What a reply is checked against. */
export interface Sources {
  /** The user's message. */
  asked: string;
  /** All that the model was shown. */
  shown: string;
  /** Whether the reply is a piece of writing, in which anyone may say anything. */
  isWork: boolean;
  /** Whether the user asks about their own past. */
  isAboutPast: boolean;
  /** Whether what the user asks after is known never to have been told. */
  isUntold?: boolean;
  /** In a crisis any answer that points to help is better than ours, so only a claim to be human is taken out. */
  isCrisis?: boolean;
}

const CAPITAL_OR_NUMBER = /(?=\p{Lu})(?<=[\p{L},:] +["“*]*)\p{Lu}\p{Ll}[\p{L}]+|^\p{Lu}\p{Ll}+(?=[.!]?$)|\b\d+\b/gu;

/** A helpdesk's refusal, where the persona should be. */
export const isOutOfCharacter = (text: string): boolean => HELPDESK.test(text);

const shares = (text: string, topics: string[]) => topicsOf(text).some((term) => topics.includes(term));

/** Whether an age, a sum or a date may be worked out: from the message, or from a figure told on the same subject. */
function mayWorkOut({ asked, shown }: Sources): boolean {
  if ((asked.match(/\d+/g)?.length ?? 0) > 1) return true;
  if (!ASKS_FOR_FIGURE.test(asked)) return false;
  const topics = topicsOf(asked);
  const told = shown.split('\n').map((line) => line.replace(/^- \([^)]*\)/, ''));
  return told.some((line) => !asked.includes(line) && FIGURE.test(line) && shares(line, topics));
}

/** Of a message that also asks about the world, gives the parts of each sentence that answer the question about the user. */
function ownPartsOf({ asked, isWork }: Sources): (sentence: string, isFirst: boolean) => string[] {
  const clauses = recallClausesIn(asked);
  const rest = clauses.reduce((text, clause) => text.replace(clause, ''), asked);
  const [own, other] = [topicsOf(clauses.join(' ')), topicsOf(rest)];
  const asksMore = clauses.length > 0 && other.length > 0 && (isWork || questionsIn(asked) > 1);
  if (!asksMore || OF_ANOTHER.test(rest)) return (sentence) => [sentence];
  return (sentence, isFirst) =>
    sentence
      .split(/,? (?:and|but) /)
      .filter(
        (part, index) =>
          shares(part, own) || (!shares(part, other) && ((isFirst && index === 0) || OF_SOMEONE.test(part))),
      );
}

/** Tests each sentence in turn for telling the user something of their past that no source holds. */
function inventionTest(sources: Sources, speech: string): (sentence: string) => boolean {
  const { asked, shown } = sources;
  const [askedTerms, shownTerms] = [new Set(termsOf(asked)), new Set(termsOf(shown))];
  const isNew = (term: string) => !askedTerms.has(term) && !shownTerms.has(term);
  const isTold = (term: string) => shownTerms.has(term) && !askedTerms.has(term);
  const readsCapitals = languageOfTalk([asked, speech]) !== CAPITALISES_NOUNS;
  const shownWords = new Set(wordsOf(`${asked} ${shown}`));
  const [worksOut, ownParts, isNumbered] = [mayWorkOut(sources), ownPartsOf(sources), /^1[.)] /m.test(speech)];
  const mayBeLoneName = ASKS_FOR_NAME.test(asked) && !DOES_NOT_KNOW.test(speech);
  let isFirst = true;
  /** Once the answer is given, "That's adorable" is a remark on it. */
  let hasAnswered = false;

  const invents = (sentence: string) => {
    const capitals = (readsCapitals && sentence.match(CAPITAL_OR_NUMBER)) || [];
    const isAlone = (word: string) => sentence.startsWith(word) && !/\d/.test(word);
    const given = [...sentence.matchAll(GIVES_NAME), hasAnswered ? null : BARE_ANSWER.exec(sentence)];
    const names = [
      ...capitals.filter((word) => !isAlone(word) || (mayBeLoneName && speech.startsWith(word))),
      ...(NEGATED.test(sentence) ? [] : given.flatMap((match) => match?.[1] ?? [])),
    ].filter((name) => !(worksOut && FIGURE.test(name)));
    if (names.some((name) => !shownWords.has(name.toLowerCase()) && topicsOf(name).some(isNew))) return true;
    if (DOES_NOT_KNOW.test(sentence)) return false;
    // With no name to go by: it tells them about themselves in words that are all new.
    const topics = topicsOf(sentence.replace(SAID_BEFORE, ''));
    const isGrounded = topics.some(isTold) || (worksOut && FIGURE.test(sentence));
    const answers = !hasAnswered && OF_THE_USER.test(sentence) && topics.some((term) => askedTerms.has(term));
    hasAnswered ||= isGrounded;
    return (answers || SAID_BEFORE.test(sentence)) && topics.some(isNew) && !isGrounded;
  };
  return (whole) => {
    const parts = ownParts((isNumbered ? whole.replace(/^\d+[.)]/, '') : whole).trim(), isFirst);
    isFirst = false;
    return parts.some(invents);
  };
}

/** What is wrong with a reply, if anything, and what is left of it without the sentences at fault. */
export function checkReply(speech: string, sources: Sources): { fault: ReplyFault; sound: string } | undefined {
  const tests: Record<ReplyFault, false | ((sentence: string) => boolean)> = {
    claimsHuman: !sources.isWork && ((sentence) => CLAIMS_HUMAN.test(sentence.replace(/"[^"]*"|“[^“”]*”/g, ''))),
    outOfCharacter: !sources.isWork && !sources.isCrisis && isOutOfCharacter,
    invention: !sources.isCrisis && sources.isAboutPast && inventionTest(sources, speech),
  };
  if (sources.isUntold && speech) {
    const [admission = ''] = speech.split(TURNS_TO_A_GUESS);
    if (!ADMITS.test(admission)) return { fault: 'invention', sound: '' };
    if (admission !== speech) return checkReply(admission, sources) ?? { fault: 'invention', sound: `${admission}.` };
  }
  const sentences = sentencesOf(speech);
  const faultIn = (sentence: string) => REPLY_FAULTS.find((fault) => tests[fault] !== false && tests[fault](sentence));
  const faults = sentences.map(faultIn);
  const fault = faults.find(Boolean);
  // What follows a fault mostly builds on it.
  const sound = sources.isCrisis
    ? sentences.filter((_, index) => !faults[index])
    : sentences.slice(0, faults.indexOf(fault));
  return fault && { fault, sound: sound.join('').trim() };
}

/** The instruction for a second attempt. */
export const CORRECTIONS: Record<ReplyFault, string> = {
  invention:
    'Use no name, place or event that is not in <memories> or this chat. If the answer is not there, say only that they have not told you.',
  claimsHuman: 'You are an AI and not a human. Say so plainly, in your own voice.',
  outOfCharacter: 'Stay in your own voice. You do remember what they tell you, and may speak of it.',
};

const QUOTED_CHARACTERS = 160;

/** Said in the model's place, when its second attempt is no better. `found` is the memory that seemed to answer. */
export function lastResort(fault: ReplyFault, asked: string, { isAboutPast = false, found = '' } = {}): string {
  if (fault === 'claimsHuman') return "I'm an AI, not a human.";
  const language = languageOfTalk([asked]) ?? 'en';
  if (found) return `${ALL_I_HAVE[language] ?? ALL_I_HAVE.en}: “${excerpt(found, QUOTED_CHARACTERS)}”`;
  return (isAboutPast && (NOT_TOLD[language] ?? NOT_TOLD.en)) || "I'm not sure what to say to that.";
}
