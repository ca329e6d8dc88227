/** Every job names its model's files, so a worker that was restarted needs no setting up. */
export interface ModelPaths {
  weights: string;
  tokenizer: string;
}

export interface Job {
  model: ModelPaths;
  text: string;
  windowTokens: number;
  maxWindows: number;
  /** How to make one vector of the states of a window's tokens. Classifiers need none. */
  pooling?: 'mean' | 'cls';
}

/** What a model gave for one window of a text. */
export interface WindowOutput {
  tokens: number;
  values: Float32Array;
}
