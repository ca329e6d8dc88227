import type { Urgency } from '../../platform/workers.ts';
import type { Reading } from './reading.ts';

/** Cosine similarities calibrated for one embedder. They mean nothing for another. */
export interface SimilarityThresholds {
  /** From here a memory is about the same thing as a message. */
  relevant: number;
  /** From here a backstory memory is worth bringing up. */
  backstory: number;
  /** From here two facts may say the same thing. */
  duplicate: number;
  /** From here a message repeats another. */
  repeat: number;
}

export interface EmbedderInfo {
  id: string;
  dimensions: number;
  thresholds: SimilarityThresholds;
}

export interface ReadOptions {
  /** The messages that came just before, oldest first. A short text is read in the light of the last two. */
  before?: string[];
  urgency?: Urgency;
}

/** The ONNX models, in a worker that starts on first use and fetches what is missing. */
export interface Inference {
  readonly embedder: EmbedderInfo;
  read(text: string, options?: ReadOptions): Promise<Reading>;
  /** Unit vectors, one a text. A text's vector does not depend on the others in the call. */
  embed(texts: string[], urgency?: Urgency): Promise<Float32Array[]>;
  /** Downloads and loads the models now, so that the first message need not wait. */
  warmUp(): Promise<void>;
  close(): Promise<void>;
}
