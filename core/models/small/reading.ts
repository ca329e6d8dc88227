import type { Emotion, EmotionScores } from './emotions.ts';

/** How a message stands toward the companion. Only `hostile` is aimed at it; `venting` is about something else. */
export const STANCES = ['hostile', 'venting', 'confiding', 'warm', 'neutral'] as const;
export type Stance = (typeof STANCES)[number];

export const ROUTES = ['SIMPLE', 'COMPLEX'] as const;
export type Route = (typeof ROUTES)[number];

/** What a message asks of the companion's memory: nothing, one thing that the user told it, or all that it knows of them. */
export const ASKS = ['none', 'recall', 'overview'] as const;
export type Asks = (typeof ASKS)[number];

/** What the local models read in one user message. */
export interface Reading {
  scores: EmotionScores;
  /** The emotions past their thresholds, strongest first. */
  labels: Emotion[];
  stance: Stance;
  /** The probability of `stance`. */
  stanceConfidence: number;
  route: Route;
  /** The probability that the message needs System 2. */
  complexity: number;
  /** How much of themselves the user reveals: 0 nothing, about 0.3 an everyday fact, 1 a deep secret. */
  disclosure: number;
  /** Signs that the user may harm themselves. */
  crisis: boolean;
  /** Signs that someone else is harming or threatening the user. */
  danger: boolean;
  asks: Asks;
  /** Whether the user is leaving the chat. */
  goodbye: boolean;
}
