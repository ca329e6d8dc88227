import { type ReplyText, splitByTags } from '../../models/chat/reply-tags.ts';
import { mayBeEnvelope, openEnvelope } from './json-envelope.ts';
import { Labels } from './labels.ts';
import type { Voice } from './spoken-words.ts';
import { spokenWordsOf } from './spoken-words.ts';

export interface ReplyPart {
  type: 'thought' | 'text';
  delta: string;
  /** Set when the earlier deltas of this type turned out not to belong to the reply: this one replaces them. */
  restart?: true;
}

/** An untagged reply waits for the end of its first word, which may be a label or come before `</think>`. */
const LONE_FIRST_WORD = /^\s*[^\s<]{1,12}(?:<[^>]*)?$/;

/**
 * Splits a streamed reply into its thought and its speech. Both are a function of the whole text, so they do not
 * depend on how it was cut into chunks. After `end()` they are final; the deltas are the best guess on the way.
 */
export class ReplyParser {
  readonly #labels: Labels;
  readonly #spokenWords: ReturnType<typeof spokenWordsOf>;
  readonly #streamed = { thought: '', text: '' };
  #rawText = '';
  #reply: ReplyText = { thought: '', speech: '' };

  constructor(voice: Voice = { speakerName: 'assistant' }) {
    this.#labels = new Labels(voice.speakerName);
    this.#spokenWords = spokenWordsOf(voice);
  }

  get thought(): string {
    return this.#reply.thought;
  }

  get speech(): string {
    return this.#reply.speech;
  }

  push(delta: string): ReplyPart[] {
    this.#rawText += delta;
    return LONE_FIRST_WORD.test(this.#rawText) ? [] : this.#advance(false);
  }

  end(): ReplyPart[] {
    return this.#advance(true);
  }

  #advance(isComplete: boolean): ReplyPart[] {
    const { thought, speech } = this.#parse(isComplete);
    const spoken = this.#labels.withoutSpeaker(speech.trim());
    const isUndecided = !isComplete && this.#labels.mayBecomeLabel(spoken);
    this.#reply = { thought: thought.trim(), speech: isUndecided ? '' : this.#spokenWords(spoken, isComplete) };
    return [...this.#news('thought', this.thought, isComplete), ...this.#news('text', this.speech, isComplete)];
  }

  #parse(isComplete: boolean): ReplyText {
    const tagged = splitByTags(this.#rawText, isComplete);
    const speech = this.#labels.withoutSpeaker(tagged.speech);
    if (tagged.thoughtIsOpen && !speech) return this.#labels.splitOpenThought(tagged.thought, isComplete);
    if (tagged.thought) return tagged;
    if (!isComplete && mayBeEnvelope(speech)) return { thought: '', speech: '' };
    return openEnvelope(speech) ?? this.#labels.splitLabelled(speech, isComplete) ?? tagged;
  }

  #news(type: ReplyPart['type'], known: string, isComplete: boolean): ReplyPart[] {
    const streamed = this.#streamed[type];
    if (known === streamed || (!isComplete && known !== '' && streamed.startsWith(known))) return [];
    this.#streamed[type] = known;
    if (known.startsWith(streamed)) return [{ type, delta: known.slice(streamed.length) }];
    return [{ type, delta: known, restart: true }];
  }
}
