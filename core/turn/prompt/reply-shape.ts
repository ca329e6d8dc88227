import { asksForWork, asksToRecall, questionsIn } from '../../language/asking.ts';
import { languageName, languageOfTalk, OTHER_LANGUAGE } from '../../language/which-language.ts';
import { wordsOf } from '../../language/words.ts';
import type { System } from '../../models/chat/language-model.ts';
import { clamp } from '../../platform/numbers.ts';
import type { TurnContext } from '../context.ts';
import type { Instruction } from './instruction.ts';

/** A reply to chat is a little longer than the message, within these bounds. */
const WORDS = { least: 14, most: 60, short: 10, aThingAsked: 14, overview: 45 };
const LENGTH_LINES = { brief: 'in one or two short sentences', medium: 'in two or three sentences' };
const BRIEF_UP_TO_WORDS = 26;
const MESSAGES_READ_FOR_LANGUAGE = 4;

export interface ReplyShape {
  /** The last line of the context: the reply's language and length. */
  line: string;
  /** Where a model that can be stopped is, at the end of a sentence. */
  enoughWords?: number;
}

function languageWords({ settings, earlier, message }: TurnContext): string | undefined {
  if (settings.replyLanguage) return `in ${languageName(settings.replyLanguage)}`;
  const said = [...earlier.filter(({ role }) => role === 'user'), message].slice(-MESSAGES_READ_FOR_LANGUAGE);
  const texts = said.map(({ text }) => text);
  const language = languageOfTalk(texts);
  if (language === OTHER_LANGUAGE) return 'in the language of their message';
  // English goes without saying, unless they have just come back to it.
  const isUsual = texts.every((text) => (languageOfTalk([text]) ?? 'en') === 'en');
  return language && !isUsual ? `in ${languageName(language)}` : undefined;
}

function lengthOf({ settings: { length }, message: { text }, percept, hint }: TurnContext, system: System) {
  if (percept.reading.crisis || hint) return {};
  if (length === 'long') return { words: 'fully, in a paragraph or more' };
  const isWork = system === 'S2' || asksForWork(text);
  if (isWork) return { words: length === 'short' ? 'as briefly as you can' : undefined };
  const asked = asksToRecall(text) === 'everything' ? WORDS.overview : questionsIn(text) * WORDS.aThingAsked;
  if (length === 'short') return { words: 'in one short sentence', enoughWords: Math.max(WORDS.short, asked / 2) };
  const enoughWords = clamp(wordsOf(text).length + asked, WORDS.least, WORDS.most);
  return { words: LENGTH_LINES[enoughWords <= BRIEF_UP_TO_WORDS ? 'brief' : 'medium'], enoughWords };
}

/** How long the reply is, and in which language. A companion that has just asked something does not ask again. */
export function replyShape(turn: TurnContext, system: System, { asks }: Instruction): ReplyShape {
  const { words, enoughWords } = lengthOf(turn, system);
  const hasJustAsked = /[?？]/.test(turn.earlier.findLast(({ role }) => role === 'companion')?.text ?? '');
  const manner = [languageWords(turn), words, enoughWords && hasJustAsked && !asks && 'without a question'].filter(
    Boolean,
  );
  return { line: manner.length > 0 ? `Reply ${manner.join(', ')}.` : '', enoughWords };
}
