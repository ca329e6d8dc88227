import { type Emotion, type EmotionScores, mapEmotions } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { NEGATIVE_EMOTIONS } from './appraisal.ts';

const isSober = (emotion: Emotion) => ['neutral', 'caring', ...NEGATIVE_EMOTIONS].includes(emotion);

export function soberScores(scores: EmotionScores): EmotionScores {
  return mapEmotions((emotion) => (isSober(emotion) ? scores[emotion] : 0));
}

/**
 * A message with signs of self-harm is a confidence, and nothing in it is pleasant. The emotion model hears desire in
 * "I want to" and gratitude in a farewell, which the companion would otherwise share and keep as a key moment.
 */
export function soberReading(reading: Reading): Reading {
  if (!reading.crisis) return reading;
  return {
    ...reading,
    scores: soberScores(reading.scores),
    labels: reading.labels.filter(isSober),
    stance: reading.stance === 'venting' ? 'venting' : 'confiding',
  };
}
