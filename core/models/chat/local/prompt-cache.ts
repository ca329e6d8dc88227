import type { LlamaContext, LlamaContextSequence, Token } from 'node-llama-cpp';

/** Enough to edit the last message or the one before. Each holds a copy of the recurrent state. */
const RECENT_CHECKPOINTS = 2;

/** The library drops its oldest checkpoint first, unless that has a name. Its typings leave this method out. */
interface Naming {
  _takeNamedCheckpoint(name: string, most: number): Promise<void>;
}

/**
 * What a sequence keeps from one prompt to the next. A recurrent model's state, such as Qwen3.5's, cannot be cut back,
 * only restored from a checkpoint. Each checkpoint is known by how many tokens it holds.
 */
export class PromptCache {
  readonly sequence: LlamaContextSequence;
  #standing = 0;
  #recent: number[] = [];

  constructor(context: LlamaContext) {
    this.sequence = context.getSequence({ checkpoints: { max: RECENT_CHECKPOINTS, interval: false } });
  }

  sharedWith(tokens: Token[]): number {
    return this.sequence.compareContextTokens(tokens).firstDifferentIndex;
  }

  /**
   * Keeps as much of the start of `tokens` as needs no evaluation. Left to itself, the library would read on from the
   * checkpoint in one step that cannot be stopped, and then take another that pushes out ours.
   */
  async rewindFor(tokens: Token[]): Promise<void> {
    const { sequence } = this;
    const shared = this.sharedWith(tokens);
    if (shared === sequence.nextTokenIndex) return;
    if (this.#standing > shared) this.#standing = 0;
    this.#recent = this.#recent.filter((length) => length <= shared);
    const canCut = !sequence.needsCheckpoints || shared > sequence.stateCellsStartIndex;
    const start = canCut ? shared : Math.max(this.#standing, ...this.#recent);
    await sequence.eraseContextTokenRanges([{ start, end: sequence.nextTokenIndex }]);
  }

  /** A checkpoint that stays until the tokens before it change. */
  async keepStanding(): Promise<void> {
    await (this.sequence as LlamaContextSequence & Naming)._takeNamedCheckpoint('standing', 1);
    this.#standing = this.sequence.nextTokenIndex;
  }

  async keepRecent(): Promise<void> {
    await this.sequence.takeCheckpoint();
    this.#recent = [...this.#recent, this.sequence.nextTokenIndex].slice(-RECENT_CHECKPOINTS);
  }
}
