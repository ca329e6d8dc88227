import type { LlamaContextSequence, LlamaGrammar, SequenceEvaluateOptions, Token } from 'node-llama-cpp';
import { beforeStop } from '../messages.ts';
import type { Engine } from './engine.ts';
import type { Prompt } from './prompt.ts';
import type { PromptCache } from './prompt-cache.ts';

/** llama.cpp's usual settings, with a higher floor: small models lose the thread at a companion's temperatures. */
const SAMPLING = { topK: 40, topP: 0.9, minP: 0.1 };
const REPEAT_PENALTY = 1.05;
const SAME_OPENING_LOGIT = -2;
const OPENING_CHARACTERS = 2;
const REPEAT_WINDOW_TOKENS = 64;
/** What the first bytes of a character decode to while its last are still to come. */
const UNFINISHED_CHARACTER = '\uFFFD';

export interface Passage {
  maxTokens: number;
  temperature: number;
  /** Text that repeats itself by design, such as JSON, gets no repeat penalty. */
  mayRepeat?: boolean;
  /** The model's last reply. A small one would open each reply alike, and soon repeat it whole. */
  lastReply?: string;
  /** Holds for the whole passage. */
  grammar?: LlamaGrammar;
  /** Holds for the passage's first characters. */
  openingGrammar?: LlamaGrammar;
  /** The passage ends before any of these. */
  stopTexts: string[];
  isComplete?: (text: string) => boolean;
}

/** Writes one answer on a sequence, as passages that the model generates and text that is put in its mouth. */
export class Writer {
  outputTokens = 0;
  /** The text before which the last passage ended, from its stop text on. It is empty if none appeared. */
  stoppedAt = '';
  readonly #engine: Engine;
  readonly #cache: PromptCache;
  readonly #sequence: LlamaContextSequence;
  readonly #signal: AbortSignal;
  /** Part of the text, but not yet seen by the model. */
  #unread: Token[] = [];

  constructor(engine: Engine, cache: PromptCache, signal: AbortSignal) {
    this.#engine = engine;
    this.#cache = cache;
    this.#sequence = cache.sequence;
    this.#signal = signal;
  }

  /** Reads what the sequence does not hold already. Returns how many tokens it did hold. */
  async read({ tokens, standingTokens, stableTokens }: Prompt): Promise<number> {
    const sequence = this.#sequence;
    const lastIndex = tokens.length - 1;
    await this.#cache.rewindFor(tokens.slice(0, lastIndex));
    const cachedTokens = sequence.nextTokenIndex;
    if (sequence.needsCheckpoints && standingTokens > cachedTokens) {
      await this.#readUpTo(tokens, standingTokens);
      await this.#cache.keepStanding();
    }
    if (sequence.needsCheckpoints && stableTokens > sequence.nextTokenIndex) {
      await this.#readUpTo(tokens, stableTokens);
      await this.#cache.keepRecent();
    }
    await this.#readUpTo(tokens, lastIndex);
    this.#unread = tokens.slice(lastIndex);
    return cachedTokens;
  }

  insert(text: string): void {
    this.#unread.push(...this.#engine.model.tokenize(text, true, 'trimLeadingSpace'));
  }

  /** Yields the passage's text, and returns why it ended. */
  async *write(passage: Passage): AsyncGenerator<string, 'stop' | 'length'> {
    const { model } = this.#engine;
    const before = this.#unread;
    const written: Token[] = [];
    let yieldedLength = 0;
    this.#unread = [];
    this.stoppedAt = '';
    for await (const token of this.#sequence.evaluate(
      before,
      this.#sampling(passage, written, () => yieldedLength),
    )) {
      this.#signal.throwIfAborted();
      const isOver = this.#endsText(token);
      if (!isOver) written.push(token);
      this.outputTokens++;
      const text = model.detokenize(written, true, before);
      const { length, stops } = beforeStop(text, passage.stopTexts);
      const isFull = written.length >= passage.maxTokens;
      const ends = isOver || stops || passage.isComplete?.(text);
      const certain = (ends || isFull) && !stops ? text : text.slice(0, length);
      const whole = certain.replace(new RegExp(`${UNFINISHED_CHARACTER}+$`), '');
      if (whole.length > yieldedLength) yield whole.slice(yieldedLength);
      if (ends || isFull) {
        // Of a token that runs into a stop text, the model goes on to see only the part before it.
        if (stops) this.insert(whole.slice(model.detokenize(written.slice(0, -1), true, before).length));
        else if (!isOver) this.#unread = [token];
        if (stops) this.stoppedAt = text.slice(length);
        return ends ? 'stop' : 'length';
      }
      yieldedLength = Math.max(yieldedLength, whole.length);
    }
    return 'stop';
  }

  /** Some files mark the tags around a call as control tokens too. */
  #endsText(token: Token): boolean {
    const { model } = this.#engine;
    if (model.isEogToken(token)) return true;
    return model.getTokenAttributes(token).control && !/^<\/?tool_call>$/.test(model.detokenize([token], true));
  }

  async #readUpTo(tokens: Token[], end: number): Promise<void> {
    while (this.#sequence.nextTokenIndex < end) {
      this.#signal.throwIfAborted();
      const start = this.#sequence.nextTokenIndex;
      const step = tokens.slice(start, Math.min(end, start + this.#engine.stepTokens));
      await this.#sequence.evaluateWithoutGeneratingNewTokens(step);
    }
  }

  #sampling(passage: Passage, written: Token[], lengthSoFar: () => number): SequenceEvaluateOptions {
    const { library, model } = this.#engine;
    const grammar = passage.grammar ?? passage.openingGrammar;
    const state = grammar && new library.LlamaGrammarEvaluationState({ model, grammar });
    const last = model.tokenize(passage.lastReply ?? '');
    const punishTokens = () => [...last, ...written].slice(-REPEAT_WINDOW_TOKENS);
    const [sameOpening, none] = [library.TokenBias.for(model), library.TokenBias.for(model)];
    if (last[0] !== undefined) sameOpening.set(last[0], { logit: SAME_OPENING_LOGIT });
    return {
      ...SAMPLING,
      temperature: passage.temperature,
      // The library's own seed is the time in seconds, which would repeat a reply that is regenerated at once.
      seed: Math.floor(Math.random() * 2 ** 31),
      yieldEogToken: true,
      tokenBias: () => (written.length === 0 ? sameOpening : none),
      grammarEvaluationState: () => (passage.grammar || lengthSoFar() < OPENING_CHARACTERS ? state : undefined),
      ...(!passage.mayRepeat && { repeatPenalty: { punishTokens, penalty: REPEAT_PENALTY } }),
    };
  }
}
