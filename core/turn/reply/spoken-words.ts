import {
  IS_DEED,
  IS_GESTURE,
  NOTE_TO_SELF,
  SPEAKS_OF_ITS_TASK,
  SPEAKS_OF_ITSELF,
  TELLING,
} from '../../language/narration.ts';
import { sentencesOf, wordsOf } from '../../language/words.ts';
import { withoutHazards, withoutQuestions, withoutRepeat } from './unwanted-sentences.ts';

/** Who is talking, and what they were told, which decides what in a reply is not speech. */
export interface Voice {
  speakerName: string;
  userName?: string | null;
  /** Whether actions and narration are this chat's own style, or the reply is a piece of writing. */
  mayNarrate?: boolean;
  /** Whether the reply is a piece of work, in which "the user" and a word count are ordinary. */
  isWork?: boolean;
  /** The app's own words in the prompt. */
  steering?: string;
  /** Whether a question after the first sentence is left out. */
  isQuestionless?: boolean;
  /** The reply from which this one goes on. */
  begun?: string;
  /** The message that a small model answers in a crisis. */
  crisisMessage?: string;
}

/** A sentence that shares this many words in a row with the steering recites it. */
const RECITED_WORDS = 6;
/** Text in brackets recites it sooner. */
const RECITED_WORDS_IN_BRACKETS = 3;
const LONGEST_NARRATION_CHARACTERS = 160;
const QUOTED = /"([^"\n]+)"|“([^“”\n]+)”/g;
/** A line that leads into a list, or is a field of one: "Log in with:", "Host: db". */
const ENDS_IN_A_FIELD = /(?::\**|(?:^|\n)[\p{L}*][\p{L}* ]{0,20}: [^\n]+)$/u;
const AT_SENTENCE_START = String.raw`(?=\*)(?<=^|\n|[.!?…"] +)`;
const STARRED = new RegExp(String.raw`${AT_SENTENCE_START}\*([^*\n]{2,200})\*(?!\*) *`, 'g');
const OPEN_STAR = new RegExp(String.raw`${AT_SENTENCE_START}\*(?:[^*\s][^*\n]{0,200})?$`);
const OPEN_BRACKET = /[([][^()[\]\n]{0,200}$/;

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** A model that follows a card's example dialogue may head its own words with the user's name. */
const withoutUserLabel = (text: string, { userName, isWork }: Voice) =>
  userName && !isWork ? text.replace(new RegExp(`^${literal(userName)}:\\s*`, 'i'), '') : text;

/** Ends the reply where the model begins to write the user's next message. */
function beforeInventedTurn(text: string, { userName, mayNarrate }: Voice, isComplete: boolean): string {
  const names = ['User', 'Human', '{{user}}', ...(userName && !mayNarrate ? [userName] : [])];
  const label = String.raw`(?:#+ )?\*{0,2}(?:${names.map(literal).join('|')})\*{0,2}:`;
  const labels = text.matchAll(new RegExp(String.raw`(?<=\S)(?:\s*\n${label}|(?<=[.!?…]) +${label}(?: |$))`, 'gi'));
  const cut = labels.find(
    ({ index, 0: found }) =>
      index + found.length === text.length ||
      !ENDS_IN_A_FIELD.test(text.slice(text.lastIndexOf('\n', index - 1) + 1, index).slice(0, 200)),
  );
  if (cut) return text.slice(0, cut.index);
  const lastLine = /\n(.+)$/.exec(text)?.[1]?.toLowerCase();
  const mayBeLabel = !isComplete && lastLine && names.some((name) => name.toLowerCase().startsWith(lastLine));
  return mayBeLabel ? text.slice(0, -lastLine.length) : text;
}

/** Brackets that touch a word, as in `f(x)`, and Markdown links are left alone. */
const withoutBracketed = (text: string, isUnwanted: (inner: string, isLast: boolean) => boolean) =>
  text.replace(
    /(?<![ \w])[([]([^()[\]\n]{2,200})[)\]](?!\()|(?<! ) +[([]([^()[\]\n]{2,200})[)\]](?!\()/g,
    (whole, bare, spaced, at) => (isUnwanted(bare ?? spaced, at + whole.length === text.length) ? '' : whole),
  );

/** Stage directions in brackets, and *actions* that stand as sentences of their own. *Emphasis* and titles stay. */
function withoutActions(text: string, { speakerName }: Voice, isComplete: boolean): string {
  const told = new RegExp(String.raw`^(?:I|he|she|${literal(speakerName)}) (?:\w+ly )?(?:${TELLING})`, 'i');
  const bracketed = withoutBracketed(text, (inner) => IS_GESTURE.test(inner));
  const spoken = bracketed.replace(STARRED, (whole, inner: string, at: number) => {
    const isInSentence = /^[,.!?:]/.test(bracketed.slice(at + whole.length));
    return told.test(inner) || IS_GESTURE.test(inner) || (IS_DEED.test(inner) && !isInSentence) ? '' : whole;
  });
  if (!isComplete) return spoken.replace(OPEN_STAR, '');
  // A hug is a reply too, where it is all there is.
  return spoken.trim() === '' ? text : spoken;
}

/** `"Hello," she says, smiling.` gives `Hello`. A quotation inside a sentence stays, and so does a list of them. */
function withoutNarration(text: string, { speakerName }: Voice, isComplete: boolean): string {
  const teller = `(?:${literal(speakerName)}|I|he|she|they)`;
  if (!isComplete) return new RegExp(`^(?:["“]|${literal(speakerName)} )`, 'i').test(text) ? '' : text;
  const quotes = [...text.matchAll(QUOTED)].map((quote) => quote[1] ?? quote[2] ?? '');
  const between = text
    .replace(QUOTED, '\0')
    .split('\0')
    .filter((words) => !/^(?:[\s.\p{Extended_Pictographic}]|\uFE0F)*$/u.test(words));
  const telling = new RegExp(String.raw`^\W*(?:${teller} (?:\w+ly )?(?:${TELLING})|(?:says|said) ${teller})`, 'i');
  const narrates = (words: string) => words.length <= LONGEST_NARRATION_CHARACTERS && telling.test(words);
  const isSpeech = (quotes.length === 1 && between.length === 0) || quotes.some((quote) => /[,.!?…]$/.test(quote));
  const isWrapped = /^["“]/.test(text) || text.toLowerCase().startsWith(speakerName.toLowerCase());
  if (isWrapped && isSpeech && between.every(narrates)) return quotes.join(' ').replace(/,$/, '.');
  // A reply that was stopped at the end of a sentence never closed its quotation.
  return /^["“][^"“”]*$/.test(text) ? text.slice(1) : text;
}

const runsOf = (words: string[]) =>
  words.slice(RECITED_WORDS - 1).map((_, start) => words.slice(start, start + RECITED_WORDS).join(' '));

/** Each chunk of a stream brings all the earlier sentences again. */
function remembered(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => {
    const answer = answers.get(text) ?? test(text);
    answers.set(text, answer);
    return answer;
  };
}

/** Tells the app's own words, and the model's notes on them, from speech. */
function steeringTests({ steering = '', isWork }: Voice) {
  const words = wordsOf(steering);
  const [recitable, inOrder] = [new Set(runsOf(words)), ` ${words.join(' ')} `];
  const recites = remembered((sentence) => {
    // "I feel a little sad and a little tired" follows the steering, and does not recite it.
    if (SPEAKS_OF_ITSELF.test(sentence) && !SPEAKS_OF_ITS_TASK.test(sentence)) return false;
    return runsOf(wordsOf(sentence)).some((run) => recitable.has(run));
  });
  const isAlwaysNote = remembered((inner) => recites(inner) || (!isWork && NOTE_TO_SELF.test(inner)));
  const isClosingNote = (inner: string) => {
    const said = wordsOf(inner);
    const isCopied = said.length >= RECITED_WORDS_IN_BRACKETS && inOrder.includes(` ${said.join(' ')} `);
    return isCopied || (!isWork && /^\d+ words$/.test(inner));
  };
  return {
    recites,
    isNote: (inner: string, isLast: boolean) => isAlwaysNote(inner) || (isLast && isClosingNote(inner)),
  };
}

/** Makes the function that leaves only what the companion says to the user. Until the text is complete it may hold some back. */
export function spokenWordsOf(voice: Voice): (text: string, isComplete: boolean) => string {
  const { recites, isNote } = steeringTests(voice);
  return (written, isComplete) => {
    const whole = withoutUserLabel(written, voice);
    // Code is left as it is, and so is whatever follows it.
    const codeAt = whole.search(/~~~|`/);
    const [prose, rest] = codeAt === -1 ? [whole, ''] : [whole.slice(0, codeAt), whole.slice(codeAt)];
    const own = beforeInventedTurn(prose, voice, isComplete || rest !== '');
    const tail = own === prose ? rest : '';
    const isSettled = isComplete || tail !== '';
    // A bracket that has yet to close may turn out to be either.
    let spoken = withoutBracketed(isSettled ? own : own.replace(OPEN_BRACKET, ''), isNote).trimStart();
    if (!voice.mayNarrate) {
      spoken = withoutActions(spoken, voice, isSettled).trimStart();
      if (tail === '') spoken = withoutNarration(spoken, voice, isComplete);
    }
    let kept = sentencesOf(spoken).filter((sentence) => !recites(sentence));
    if (voice.crisisMessage) kept = withoutHazards(kept, voice.crisisMessage, isSettled);
    if (voice.begun) kept = withoutRepeat(kept, voice.begun, isSettled);
    if (voice.isQuestionless) kept = withoutQuestions(kept, isSettled);
    return (kept.join('') + tail).trim();
  };
}
