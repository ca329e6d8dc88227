/** The GoEmotions labels, in the order of the dataset and of every model's output. */
export const EMOTIONS = [
  'admiration',
  'amusement',
  'anger',
  'annoyance',
  'approval',
  'caring',
  'confusion',
  'curiosity',
  'desire',
  'disappointment',
  'disapproval',
  'disgust',
  'embarrassment',
  'excitement',
  'fear',
  'gratitude',
  'grief',
  'joy',
  'love',
  'nervousness',
  'optimism',
  'pride',
  'realization',
  'relief',
  'remorse',
  'sadness',
  'surprise',
  'neutral',
] as const;

export type Emotion = (typeof EMOTIONS)[number];

/** Every emotion, each from 0 to 1. */
export type EmotionScores = Record<Emotion, number>;

/** Scores in which a missing emotion is 0: the form that is stored. */
export type SparseScores = Partial<EmotionScores>;

export function mapEmotions(scoreOf: (emotion: Emotion, index: number) => number): EmotionScores {
  return Object.fromEntries(EMOTIONS.map((emotion, index) => [emotion, scoreOf(emotion, index)])) as EmotionScores;
}

export function allScores(scores: SparseScores): EmotionScores {
  return mapEmotions((emotion) => scores[emotion] ?? 0);
}

export function entriesOf(scores: SparseScores): [Emotion, number][] {
  return Object.entries(scores) as [Emotion, number][];
}

export function scoresAbove(scores: SparseScores, floor: number): SparseScores {
  return Object.fromEntries(entriesOf(scores).filter(([, score]) => score > floor));
}

export function sumOf(scores: SparseScores, emotions: readonly Emotion[]): number {
  return emotions.reduce((sum, emotion) => sum + (scores[emotion] ?? 0), 0);
}

/** The emotions that are present, without neutral, strongest first. */
export function strongest(scores: SparseScores): [Emotion, number][] {
  return entriesOf(scores)
    .filter(([emotion, score]) => emotion !== 'neutral' && score > 0)
    .sort(([, left], [, right]) => right - left);
}
