import type { ReplyText } from '../../models/chat/reply-tags.ts';
import type { ReplyPart } from './parser.ts';

const BETWEEN_ROUNDS = { thought: ' ', text: '\n\n' } as const;

/** A model may speak before a tool call and again after it. This joins what it says in each round into one reply. */
export class Rounds {
  readonly #said = { thought: '', text: '' };
  readonly #begun = new Set<ReplyPart['type']>();

  /** What stands between the speech so far and the next round's. */
  #gap: string = BETWEEN_ROUNDS.text;

  /** `begun` is the start of a reply that is going on. */
  constructor(begun?: string) {
    if (begun === undefined) return;
    this.#said.text = begun;
    this.#gap = ' ';
  }

  get thought(): string {
    return this.#said.thought;
  }

  get speech(): string {
    return this.#said.text;
  }

  /** Turns a part of the current round into a part of the whole reply. */
  place({ type, delta, restart }: ReplyPart): ReplyPart {
    const hadBegun = this.#begun.has(type);
    if (delta === '') this.#begun.delete(type);
    else this.#begun.add(type);
    if (restart) return { type, delta: this.#joined(type, delta), restart };
    return { type, delta: hadBegun || this.#said[type] === '' ? delta : this.#gapBefore(type) + delta };
  }

  endRound({ thought, speech }: ReplyText): void {
    Object.assign(this.#said, { thought: this.#joined('thought', thought), text: this.#joined('text', speech) });
    this.#begun.clear();
    this.#gap = BETWEEN_ROUNDS.text;
  }

  #joined(type: ReplyPart['type'], more: string): string {
    return [this.#said[type], more].filter(Boolean).join(this.#gapBefore(type));
  }

  #gapBefore(type: ReplyPart['type']): string {
    return type === 'text' ? this.#gap : BETWEEN_ROUNDS.thought;
  }
}
