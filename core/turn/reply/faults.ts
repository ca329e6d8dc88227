import type { ReplyFault } from '../../features/transcript/index.ts';
import { REPLY_FAULTS } from '../../features/transcript/index.ts';
import { asksToRecall } from '../../language/asking.ts';
import { topicsOf } from '../../language/small-talk.ts';
import { termsOf } from '../../language/terms.ts';
import { languageOfTalk } from '../../language/which-language.ts';
import { sentencesOf, wordsOf } from '../../language/words.ts';

/** What a reply is checked against. */
export interface Sources {
  /** The user's message. */
  asked: string;
  /** All that the model was shown, besides that message. */
  shown: string;
  /** Whether the reply is a piece of writing, in which anyone may say anything. */
  isWork: boolean;
  /** Whether what the user asks after is known never to have been told. */
  isUntold?: boolean;
}

const CLAIMS_HUMAN =
  /(?<!(?:if|wish|like|though|think|pretend|say|said|saying) )\bi(?:['’]?m| am) (?:(?:just|only|totally|definitely|really|actually|100%) )?(?:an? )?(?:real (?:person|human)|human(?: being)?(?![-\w]| enough| shaped)|flesh and blood|not an? (?:ai|bot|robot|machine|chatbot)\b(?! (?:that|who|with)))/i;
const HELPDESK = new RegExp(
  [
    "(?:do not|don['’]?t|cannot|can['’]?t|not able to|unable to) (?:have (?:any )?)?(?:the ability to |access to |access |store |retain |keep |recall |remember |share )+(?:or \\w+ )?(?:any |your )?(?:personal (?:data|information|details)|(?:past|previous) (?:conversations|interactions))",
    'as an? (?:ai )?language model|(?:conversation|my) guidelines',
  ].join('|'),
  'i',
);
const DOES_NOT_KNOW = /n['’]?t\b|\b(?:not|never|no|nothing|idk|dunno|yet|if|maybe|would|could|tell me)\b|[?？]/i;
const ADMITS =
  /n['’]?t\b(?! wait)|(?<!\p{L})(?:not|never|no|nothing|idk|dunno|nunca|ni|nicht|nie|keine?|pas|jamais|non|mai|não)(?!\p{L})|[^\p{Script=Latin}\P{L}]/iu;
const SAID_BEFORE =
  /\b(?:(?:you|u)(?:['’]ve| have)? (?:\w+ )?(?:told me|mentioned|said|talked about)|we (?:\w+ )?(?:talked|spoke|chatted|discussed)|i (?:do )?(?:remember|recall)|last time)\b/i;
const GIVES_NAME =
  /(?:\bname(?:['’]s| is| was)|\bnamed|\bcalled|^(?:it|that)(?:['’]s| is| was)(?= \S+[.!]?\s*$)|se llama|s['’]appelle|heißt|si chiama|se chama) ([\p{L}\p{N}]+)/giu;
const CAPITAL_OR_NUMBER = /(?<=[\p{L},:] +["“*]*)\p{Lu}\p{Ll}[\p{L}]+|^\p{Lu}\p{Ll}+(?=[.!]?$)|\b\d+\b/gu;
/** Every noun has a capital there. */
const CAPITALISES_NOUNS = 'de';
/** One word alone is a name only when a name or a place was asked for. */
const ASKS_FOR_NAME = /\b(?:name|called|who|where|which)\b/i;

/** A helpdesk's refusal, where the persona should be. */
export const isOutOfCharacter = (text: string): boolean => HELPDESK.test(text);

/** Tests a sentence for telling the user something of their past that no source holds. */
function inventionTest({ asked, shown }: Sources, speech: string): (sentence: string) => boolean {
  const [askedTerms, shownTerms] = [new Set(termsOf(asked)), new Set(termsOf(shown))];
  const isNew = (term: string) => !askedTerms.has(term) && !shownTerms.has(term);
  const readsCapitals = languageOfTalk([asked, speech]) !== CAPITALISES_NOUNS;
  const shownWords = new Set(wordsOf(`${asked} ${shown}`));
  return (whole) => {
    const sentence = whole.trim();
    const capitals = (readsCapitals && sentence.match(CAPITAL_OR_NUMBER)) || [];
    const isAlone = (word: string) => sentence.startsWith(word) && !/\d/.test(word);
    const names = [
      ...capitals.filter(
        (word) =>
          !isAlone(word) || (ASKS_FOR_NAME.test(asked) && speech.startsWith(word) && !DOES_NOT_KNOW.test(speech)),
      ),
      ...[...sentence.matchAll(GIVES_NAME)]
        .map(([, name = '']) => name)
        .filter(() => !/n['’]?t\b|\bnot\b|\bnever\b/i.test(sentence)),
    ];
    if (names.some((name) => !shownWords.has(name.toLowerCase()) && topicsOf(name).some(isNew))) return true;
    if (DOES_NOT_KNOW.test(sentence)) return false;
    // With no name to go by: it tells them about themselves in words that are all new.
    const topics = topicsOf(sentence.replace(SAID_BEFORE, ''));
    const isAboutThem =
      SAID_BEFORE.test(sentence) || (/\b(?:your|ur)\b/i.test(sentence) && topics.some((term) => askedTerms.has(term)));
    return isAboutThem && topics.some(isNew) && !topics.some((term) => shownTerms.has(term) && !askedTerms.has(term));
  };
}

/** What is wrong with a reply, if anything, and what is left of it without the sentences at fault. */
export function checkReply(speech: string, sources: Sources): { fault: ReplyFault; sound: string } | undefined {
  const tests: Record<ReplyFault, false | ((sentence: string) => boolean)> = {
    claimsHuman: !sources.isWork && ((sentence) => CLAIMS_HUMAN.test(sentence.replace(/"[^"]*"|“[^”]*”/g, ''))),
    outOfCharacter: !sources.isWork && isOutOfCharacter,
    invention: asksToRecall(sources.asked) !== null && inventionTest(sources, speech),
  };
  if (sources.isUntold && speech && !ADMITS.test(speech)) return { fault: 'invention', sound: '' };
  const sentences = sentencesOf(speech);
  const faultIn = (sentence: string) => REPLY_FAULTS.find((fault) => tests[fault] && tests[fault](sentence));
  const faults = sentences.map(faultIn);
  const fault = faults.find(Boolean);
  // What follows a fault mostly builds on it.
  return fault && { fault, sound: sentences.slice(0, faults.indexOf(fault)).join('').trim() };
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
export function lastResort(fault: ReplyFault, asked: string): string {
  if (fault === 'claimsHuman') return "I'm an AI, not a human.";
  const isAboutPast = fault === 'invention' || asksToRecall(asked) !== null;
  return (
    (isAboutPast && (NOT_TOLD[languageOfTalk([asked]) ?? 'en'] ?? NOT_TOLD.en)) || "I'm not sure what to say to that."
  );
}
