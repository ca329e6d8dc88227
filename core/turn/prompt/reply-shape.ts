import { framingOf } from '../../features/care/index.ts';
import { expandMacros, macroContext } from '../../features/personas/index.ts';
import { asData } from '../../language/as-data.ts';
import { asksForAnswer, asksForWork, asksIfHuman, questionsIn } from '../../language/asking.ts';
import { ADMISSIONS } from '../../language/reply-wordings.ts';
import { askForLanguage, languageName, languageOfTalk, OTHER_LANGUAGE } from '../../language/which-language.ts';
import { wordsOf } from '../../language/words.ts';
import { isSmallModel } from '../../models/chat/language-model.ts';
import { excerpt } from '../../platform/text.ts';
import type { TurnContext } from '../context.ts';
import { askedOf } from '../recall.ts';
import type { Brief } from './brief.ts';

/** What the model is asked for, and the word from which its next full stop ends the reply. */
const LENGTHS = {
  oneLine: { words: 'in one sentence', enoughWords: 10 },
  chat: { words: 'in two short sentences', enoughWords: 16 },
  fuller: { words: 'in two or three sentences', enoughWords: 32 },
  answer: { words: 'in three sentences, specific and useful', enoughWords: 48 },
  care: { words: 'in two or three short sentences', enoughWords: 48 },
  briefWork: { words: 'as briefly as you can' },
  long: { words: 'fully, in a paragraph or more' },
  free: {},
} satisfies Record<string, Length>;

interface Length {
  words?: string;
  enoughWords?: number;
}

/** Past these many words, a message gets a fuller reply, and then whatever it takes. */
const MESSAGE_WORDS = { chat: 24, fuller: 120 };
/** By the end of a prompt a small model has lost the voice, unless it is reminded. That makes its advice worse, though. */
const VOICE_WORDS = 9;
const REPLIES_BETWEEN_QUESTIONS = 2;
const MESSAGES_READ_FOR_LANGUAGE = 4;

export interface ReplyShape {
  /** The last line of the context: the reply's language and length. */
  line: string;
  /** Where a model that can be stopped is, at the end of a sentence. */
  enoughWords?: number;
  /** Its first words, for a model that can be given them. */
  opening?: string;
  /** Our own last words. */
  closing?: string;
  /** Whether a question that the model asks all the same is left out. */
  isQuestionless?: boolean;
}

function userTexts({ earlier, message }: TurnContext): string[] {
  return [...earlier.filter(({ role }) => role === 'user'), message]
    .slice(-MESSAGES_READ_FOR_LANGUAGE)
    .map(({ text }) => text);
}

function languageLine(turn: TurnContext): string | undefined {
  const { replyLanguage } = turn.settings;
  if (replyLanguage) return askForLanguage(replyLanguage);
  const texts = userTexts(turn);
  const language = languageOfTalk(texts);
  if (language === OTHER_LANGUAGE) return 'Reply in the language of their message.';
  // English goes without saying, unless they have just come back to it.
  const isUsual = texts.every((text) => (languageOfTalk([text]) ?? 'en') === 'en');
  return language && !isUsual ? askForLanguage(language) : undefined;
}

function admission(turn: TurnContext): string | undefined {
  const language = languageName(turn.settings.replyLanguage ?? languageOfTalk(userTexts(turn)) ?? 'en');
  const words = Object.hasOwn(ADMISSIONS, language) ? ADMISSIONS[language] : undefined;
  return /^\P{Lu}+$/u.test(turn.persona.greeting) ? words?.toLowerCase() : words;
}

function lengthOf(turn: TurnContext, { system, knowledge }: Brief): Length {
  const {
    settings,
    message: { text },
    percept,
    stance,
    hint,
  } = turn;
  const [isShort, recalls, wordCount] = [settings.length === 'short', askedOf(turn), wordsOf(text).length];
  if (hint && !isShort) return LENGTHS.free;
  if (percept.concern) return LENGTHS.care;
  if (settings.length === 'long') return LENGTHS.long;
  if (system === 'S2' || asksForWork(text)) return isShort ? LENGTHS.briefWork : LENGTHS.free;
  if (recalls === 'everything' || recalls === 'subject') return LENGTHS.fuller;
  const wantsAnswer = knowledge || asksIfHuman(text) ? questionsIn(text) > 1 : asksForAnswer(text);
  if (isShort) return wantsAnswer ? LENGTHS.chat : LENGTHS.oneLine;
  if (wordCount > MESSAGE_WORDS.fuller) return LENGTHS.free;
  if (wantsAnswer) return LENGTHS.answer;
  return stance === 'venting' || stance === 'confiding' || wordCount > MESSAGE_WORDS.chat
    ? LENGTHS.fuller
    : LENGTHS.chat;
}

/** The first few words of the persona's manner. */
function voiceOf({ persona, userName }: TurnContext): string {
  const manner = expandMacros(
    persona.speakingStyle || (persona.card?.personality ?? ''),
    macroContext(persona, userName),
  );
  const clauses = excerpt(manner, VOICE_WORDS * 20).split(/(?<=[.,;!] )/);
  const fitting = clauses.filter((_, index) => wordsOf(clauses.slice(0, index + 1).join('')).length <= VOICE_WORDS);
  return asData(fitting.join('').replace(/\W*$/, ''));
}

/** How long the reply is, and in which language. A companion that has just asked something does not ask again. */
export function replyShape(turn: TurnContext, brief: Brief): ReplyShape {
  const { model, knowledge, instruction } = brief;
  const length = lengthOf(turn, brief);
  const { words, enoughWords } = length;
  const replies = turn.earlier.filter(({ role }) => role === 'companion').map(({ text }) => text);
  // With nothing yet to ask about, a small model makes something up: "How's the exam going?"
  const isBlank = replies.length === 0 && isSmallModel(model);
  const hasJustAsked = replies.slice(-REPLIES_BETWEEN_QUESTIONS).some((text) => /[?？]/.test(text));
  const asksNothing =
    enoughWords !== undefined && (hasJustAsked || isBlank) && !instruction.asks && !turn.percept.concern;
  const manner = [words, asksNothing && 'without a question'].filter(Boolean);
  const voice = isSmallModel(model) && !turn.percept.concern && length !== LENGTHS.answer && voiceOf(turn);
  const lines = [
    manner.length > 0 && `Reply ${manner.join(', ')}.`,
    voice && `Your voice: ${voice}.`,
    languageLine(turn),
  ];
  const isUnknown = knowledge === 'neverTold' || knowledge === 'nothingYet';
  const isChat = (length === LENGTHS.chat || length === LENGTHS.oneLine) && knowledge === null;
  const { concern, reading } = turn.percept;
  // After a crisis the one question is ours.
  const isQuestionless =
    isSmallModel(model) &&
    (concern?.phase === 'followUp' || (isChat && (asksNothing || instruction.steering.isGoodbye)));
  const framing = concern && isSmallModel(model) && !turn.begun ? framingOf(concern, reading.goodbye) : null;
  return {
    line: lines.filter(Boolean).join(' '),
    enoughWords,
    opening: isUnknown ? admission(turn) : undefined,
    ...framing,
    isQuestionless,
  };
}
