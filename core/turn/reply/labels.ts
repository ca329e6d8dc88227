import { SPEECH_WORDS, THOUGHT_WORDS } from '../../language/narration.ts';
import type { ReplyText } from '../../models/chat/reply-tags.ts';

const literal = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** `Word:` and `[Word]`, bold or not. A Markdown link is no label. */
function labelPattern(words: string[]): string {
  const word = `(?:${words.map(literal).join('|')})`;
  return String.raw`(?:(?:#+ )?(?:\*{1,2}${word}(?::\*{1,2}|\*{1,2}:)|${word} ?[:：])|\*{0,2}\[${word}\](?!\():?(?:\*\*)?)`;
}

const THOUGHT_LABEL = new RegExp(String.raw`^${labelPattern(THOUGHT_WORDS)}\s*`, 'i');
const BRACKETED_THOUGHT = /^(?:\(thought:([^)]*)\)?|\[thought:([^\]]*)\]?|\*thought:(?!\*)([^*]*)\*?)/i;
const SQUARE_THOUGHT_END = /\[\/thought\]/i;

/** Reads the plain-text labels that models put in place of tags. */
export class Labels {
  readonly #words: string[];
  readonly #leadingSpeaker: RegExp;
  readonly #speechStart: RegExp;

  constructor(speakerName?: string) {
    const speechWords = [...SPEECH_WORDS, 'assistant', ...(speakerName?.trim() ? [speakerName.trim()] : [])];
    const label = labelPattern(speechWords);
    this.#words = [...THOUGHT_WORDS, ...speechWords].map((word) => word.toLowerCase());
    this.#leadingSpeaker = new RegExp(String.raw`^(?:${label}\s*)+`, 'i');
    this.#speechStart = new RegExp(String.raw`(?<=^|\n|[.!?…] )\s*${label}|\[(?:${SPEECH_WORDS.join('|')})\]`, 'i');
  }

  /** Whether more text could turn all of `text` into a label. */
  mayBecomeLabel(text: string): boolean {
    const core = text.toLowerCase().replace(/^[#*[( ]+|[*\]: ]+$/g, '');
    return this.#words.some((word) => word.startsWith(core));
  }

  withoutSpeaker(speech: string): string {
    return speech
      .replace(this.#leadingSpeaker, '')
      .replace(/\[\/(?:speech|response|reply)\]$/i, '')
      .trim();
  }

  /** The thought and speech of a text that opens with a thought label. */
  splitLabelled(text: string, isComplete: boolean): ReplyText | undefined {
    const bracketed = BRACKETED_THOUGHT.exec(text);
    if (bracketed) return { thought: bracketed.slice(1).join(''), speech: text.slice(bracketed[0].length) };
    const label = THOUGHT_LABEL.exec(text);
    return label ? this.splitOpenThought(text.slice(label[0].length), isComplete, true) : undefined;
  }

  /**
   * Finds where a thought with no closing tag ends: at a speech label, else at a line break, else after its first
   * sentence. A thought in tags may yet be closed, so there the guess waits for the whole text.
   */
  splitOpenThought(text: string, isComplete: boolean, isLabelled = false): ReplyText {
    const marked = SQUARE_THOUGHT_END.exec(text) ?? this.#speechStart.exec(text);
    const lineBreak = /\n\s*\n/.exec(text) ?? /\n/.exec(text);
    if (!isComplete && !(marked && isLabelled)) {
      const firstLine = text.slice(0, marked?.index).split('\n')[0] ?? '';
      return { thought: isLabelled ? '' : firstLine, speech: '' };
    }
    const endsASentence = /[.!?…\p{Extended_Pictographic}]["”]?$/u.test(text);
    const end = marked ?? lineBreak ?? (endsASentence ? /(?<=[.!?]) +/.exec(text) : null);
    if (!end) return { thought: text, speech: '' };
    return { thought: text.slice(0, end.index), speech: text.slice(end.index + end[0].length) };
  }
}
