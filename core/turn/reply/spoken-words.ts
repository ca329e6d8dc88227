import { sentencesOf, wordsOf } from '../../language/words.ts';

/** Who is talking, and what they were told, which decides what in a reply is not speech. */
export interface Voice {
  speakerName: string;
  userName?: string | null;
  /** Whether actions and narration are this chat's own style, or the reply is a piece of writing. */
  mayNarrate?: boolean;
  /** The app's own words in the prompt. */
  steering?: string;
}

/** A sentence that shares this many words in a row with the steering recites it. */
const RECITED_WORDS = 6;
const QUOTED = /"([^"\n]+)"|“([^”\n]+)”/g;
const GESTURES =
  'sa(?:y|id)|repl(?:y|ie)|ask|add|answer|mutter|whisper|smil|grin|smirk|laugh|chuckl|nod|sigh|shrug|paus|lean|wink|rais|tilt|look|glanc|blink|frown|roll|wav|clap';
const STAGE_DIRECTION = new RegExp(
  String.raw`^(?:\w+ly )?(?:${GESTURES})(?:e?s|\w?ing)\b|^(?:pause|then (?:ask|bring|steer|go)|note:|bring |in (?:an?|my|your) [\w ,]*(?:voice|tone))|\bthe user\b|^\d+ words`,
  'i',
);

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** Ends the reply where the model begins to write the user's next message. */
function beforeInventedTurn(text: string, { userName, mayNarrate }: Voice, isComplete: boolean): string {
  const names = ['User', 'Human', '{{user}}', ...(userName && !mayNarrate ? [userName] : [])];
  const label = String.raw`(?:#+ )?\*{0,2}(?:${names.map(literal).join('|')})\*{0,2}:`;
  const cut = text.search(new RegExp(String.raw`(?<=\S)(?:\s*\n${label}|(?<=[.!?…]) +${label}(?: |$))`, 'i'));
  if (cut !== -1) return text.slice(0, cut);
  const lastLine = /\n(.+)$/.exec(text)?.[1]?.toLowerCase();
  const mayBeLabel = !isComplete && lastLine && names.some((name) => name.toLowerCase().startsWith(lastLine));
  return mayBeLabel ? text.slice(0, -lastLine.length) : text;
}

/** Stage directions in brackets, and *actions* that stand as sentences of their own. *Emphasis* stays. */
function withoutAsides(text: string, { mayNarrate, speakerName }: Voice, isComplete: boolean): string {
  const bracketed = text.replace(/ *[([]([^()[\]\n]{2,200})[)\]](?!\()/g, (whole, inner: string) => {
    const isSteering = STAGE_DIRECTION.test(inner) && !(mayNarrate && new RegExp(`^(?:${GESTURES})`, 'i').test(inner));
    return isSteering ? '' : whole;
  });
  const isAction = (inner: string, after: string) =>
    new RegExp(`^(?:(?:I|he|she|${literal(speakerName)}) )?(?:\\w+ly )?(?:${GESTURES})`, 'i').test(inner) ||
    (/^\p{Ll}+(?:s|ing) /u.test(inner) && !/^[,.!?]/.test(after));
  const spoken = mayNarrate
    ? bracketed
    : bracketed.replace(/(?<=^|\n|[.!?…"] +)\*([^*\n]{2,200})\*(?!\*) */g, (whole, inner: string, at: number) =>
        isAction(inner, bracketed.slice(at + whole.length)) ? '' : whole,
      );
  // One that has yet to close may turn out to be either.
  const open = mayNarrate
    ? /[([][^()[\]\n]{0,200}$/
    : /[([][^()[\]\n]{0,200}$|(?<=^|\n|[.!?…"] +)\*(?:[^*\s][^*\n]{0,200})?$/;
  return isComplete ? spoken : spoken.replace(open, '');
}

/** `"Hello," she says, smiling.` gives `Hello`. A quotation inside a sentence stays. */
function withoutNarration(text: string, { speakerName }: Voice, isComplete: boolean): string {
  const teller = `(?:${literal(speakerName)}|I|he|she|they)`;
  if (!isComplete) return new RegExp(`^(?:["“]|${literal(speakerName)} )`, 'i').test(text) ? '' : text;
  const quotes = [...text.matchAll(QUOTED)].map((quote) => quote[1] ?? quote[2] ?? '');
  const between = text.replace(QUOTED, '\0').split('\0');
  const narrates = new RegExp(
    String.raw`^\W*(?:${teller} (?:\w+ly )?(?:${GESTURES})|(?:says|said) ${teller})|^\P{L}*$`,
    'iu',
  );
  const isWrapped = /^["“]/.test(text) || text.toLowerCase().startsWith(speakerName.toLowerCase());
  if (isWrapped && quotes.length > 0 && between.every((words) => narrates.test(words)))
    return quotes.join(' ').replace(/,$/, '.');
  // A reply that was stopped at the end of a sentence never closed its quotation.
  return /^["“][^"“”]*$/.test(text) ? text.slice(1) : text;
}

const runsOf = (words: string[]) =>
  words.slice(RECITED_WORDS - 1).map((_, start) => words.slice(start, start + RECITED_WORDS).join(' '));

/** Makes the function that leaves only what the companion says to the user. Until the text is complete it may hold some back. */
export function spokenWordsOf(voice: Voice): (text: string, isComplete: boolean) => string {
  const recitable = new Set(runsOf(wordsOf(voice.steering ?? '')));
  const recited = new Map<string, boolean>();
  const recites = (sentence: string) => {
    if (!recited.has(sentence))
      recited.set(
        sentence,
        runsOf(wordsOf(sentence)).some((run) => recitable.has(run)),
      );
    return recited.get(sentence);
  };
  return (whole, isComplete) => {
    // Code is left as it is, and so is whatever follows it.
    const codeAt = whole.search(/```|~~~|`/);
    const [prose, rest] = codeAt === -1 ? [whole, ''] : [whole.slice(0, codeAt), whole.slice(codeAt)];
    const own = beforeInventedTurn(prose, voice, isComplete || rest !== '');
    const tail = own === prose ? rest : '';
    const isSettled = isComplete || tail !== '';
    const plain = withoutAsides(own, voice, isSettled).trimStart();
    const spoken = voice.mayNarrate ? plain : withoutNarration(plain, voice, isSettled);
    return (
      sentencesOf(spoken)
        .filter((sentence) => !recites(sentence))
        .join('') + tail
    ).trim();
  };
}
