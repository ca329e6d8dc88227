import type { ReplyFault } from '../../features/transcript/index.ts';
import { REPLY_FAULTS } from '../../features/transcript/index.ts';
import { asksToRecall, questionsIn, recallClausesIn } from '../../language/asking.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { termsOf } from '../../language/terms.ts';
import { languageOfTalk } from '../../language/which-language.ts';
import { sentencesOf, wordsOf } from '../../language/words.ts';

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

const CLAIMS_HUMAN =
  /(?<!(?:if|wish|like|though|think|thought|pretend|claim|mean|say|said|saying) )\bi(?:['’]?m| am) (?:(?:just|only|totally|definitely|really|actually|100%) )?(?:an? )?(?:real (?:person|human)|human(?: being)?(?![-\w]| enough| shaped| rights| resources)|flesh and blood|not an? (?:ai|bot|robot|machine|chatbot)\b(?!-| (?:that|who|with|learning|expert|researcher|box|checkbox)\b))/i;
const HELPDESK = new RegExp(
  [
    "\\bi(?:['’]?m| am)?(?: \\w+ly| just)? (?:do not|don['’]?t|cannot|can['’]?t|not able to|unable to) (?:have (?:any )?)?(?:the ability to |access to |access |store |retain |keep |recall |remember |share )+(?:or \\w+ )?(?:any |your )?(?:personal (?:data|information|details)|(?:past|previous) (?:conversations|interactions))(?! with (?:any|other|third))",
    'as an ai language model|as a language model,? i\\b|conversation guidelines|my guidelines(?! (?:for|on)\\b)',
  ].join('|'),
  'i',
);
const DOES_NOT_KNOW = /n['’]?t\b|\b(?:not|never|no|nothing|idk|dunno|yet|if|maybe|would|could|tell me)\b|[?？]/i;
const ADMITS =
  /n['’]?t\b(?! wait)|(?<!\p{L})(?:not|never|no|nothing|idk|dunno|nunca|ni|nicht|nie|keine?|pas|jamais|non|mai|não|niet|nooit|geen)(?!\p{L})|[^\p{Script=Latin}\P{L}]/iu;
/** "You haven't told me, but I remember…" */
const TAKES_IT_BACK =
  /\b(?:but|though|pero|mais|aber|ma|mas) (?:(?:i|do|think|you|yo|me|je|ich|mi|eu) ){0,3}(?:remember|recall|mentioned|said|recuerdo|acuerdo|souviens|rappelle|erinnere|ricordo|lembro)\b/i;
const SAID_BEFORE =
  /\b(?:(?:you|u)(?:['’]ve| have)? (?:\w+ )?(?:told me|mentioned|said|talked about)|we (?:\w+ )?(?:talked|spoke|chatted|discussed)|i (?:do )?(?:remember|recall)|last time)\b/i;
const GIVES_NAME =
  /(?:\bname(?:['’]s| is| was)|\bnamed|\bcalled|se llama|s['’]appelle|heißt|si chiama|se chama) ([\p{L}\p{N}]+)/giu;
const BARE_ANSWER = /^(?:it|that)(?:['’]s| is| was) ([\p{L}\p{N}]+)[.!]?$/iu;
const CAPITAL_OR_NUMBER = /(?=\p{Lu})(?<=[\p{L},:] +["“*]*)\p{Lu}\p{Ll}[\p{L}]+|^\p{Lu}\p{Ll}+(?=[.!]?$)|\b\d+\b/gu;
/** Every noun has a capital there. */
const CAPITALISES_NOUNS = 'de';
/** One word alone is a name only when a name or a place was asked for. */
const ASKS_FOR_NAME = /\b(?:name|called|who|where|which)\b/i;

const FIGURE =
  /\b(?:\d+|(?:mon|tues|wednes|thurs|fri|satur|sun|yester|to)day|tomorrow|january|february|march|april|june|july|august|(?:septem|octo|novem|decem)ber)\b/i;
const ASKS_FOR_FIGURE = /\b(?:how (?:old|long|many|much|far)|when|(?:what|which) (?:day|date|time|year|month))/i;
const OF_SOMEONE = /\b(?:you|your|ur|he|his|she|her|they|their|name)\b/i;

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
  if (!asksMore || /\b(?:he|his|she|her|they|their)\b/i.test(rest)) return (sentence) => [sentence];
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
      ...(/n['’]?t\b|\bnot\b|\bnever\b/i.test(sentence) ? [] : given.flatMap((match) => match?.[1] ?? [])),
    ].filter((name) => !(worksOut && FIGURE.test(name)));
    if (names.some((name) => !shownWords.has(name.toLowerCase()) && topicsOf(name).some(isNew))) return true;
    if (DOES_NOT_KNOW.test(sentence)) return false;
    // With no name to go by: it tells them about themselves in words that are all new.
    const topics = topicsOf(sentence.replace(SAID_BEFORE, ''));
    const isGrounded = topics.some(isTold) || (worksOut && FIGURE.test(sentence));
    const answers = !hasAnswered && /\b(?:your|ur)\b/i.test(sentence) && topics.some((term) => askedTerms.has(term));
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
  if (sources.isUntold && speech && (!ADMITS.test(speech) || TAKES_IT_BACK.test(speech)))
    return { fault: 'invention', sound: '' };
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

const NOT_TOLD: Record<string, string> = {
  en: "I don't think you've told me that.",
  es: 'Creo que no me lo has contado.',
  fr: 'Je ne crois pas que tu me l’aies dit.',
  de: 'Ich glaube, das hast du mir nicht erzählt.',
  it: 'Non credo che tu me l’abbia detto.',
  pt: 'Acho que você não me contou isso.',
};

/** Said in the model's place, when its second attempt is no better. */
export function lastResort(fault: ReplyFault, asked: string, isKnown = false): string {
  if (fault === 'claimsHuman') return "I'm an AI, not a human.";
  const isAboutPast = !isKnown && (fault === 'invention' || asksToRecall(asked) !== null);
  return (
    (isAboutPast && (NOT_TOLD[languageOfTalk([asked]) ?? 'en'] ?? NOT_TOLD.en)) || "I'm not sure what to say to that."
  );
}
