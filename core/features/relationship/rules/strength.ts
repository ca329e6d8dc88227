import { type Emotion, type SparseScores, scoresAbove, sumOf } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import { type AppraisalMode, hostilityOf, NEGATIVE_EMOTIONS } from './appraisal.ts';
import { MOOD_RULES } from './mood.ts';

/** Feelings that a user has toward someone, and feelings that are merely pleasant to share. */
const AFFECTION: readonly Emotion[] = ['gratitude', 'love', 'admiration', 'caring', 'remorse'];
const CHEER: readonly Emotion[] = ['joy', 'amusement', 'excitement', 'optimism', 'approval', 'pride', 'relief'];

export const STRENGTH_RULES = {
  /** What a pleasantry earns, and what being heartfelt adds. Even with resonance, a pleasantry is no moment. */
  pleasantWarmth: 0.22,
  heartfeltWarmth: 0.45,
  cheerWeight: 0.35,
  /** A message read as warm holds at least this much warmth, however flat its emotion scores. */
  leastWarmth: 0.7,
  /** The share of its warmth that a neutral message keeps. */
  neutralShare: 0.25,
  resonance: 0.06,
  leastHostility: 0.2,
  fullHostility: 0.7,
  mirroredNegativity: 0.6,
} as const;

export interface StrengthInput {
  scores: SparseScores;
  stance: Stance;
  earnestness: number;
  resonance: number;
  /** How many recent messages said the same. */
  repetition: number;
}

/** total = (warmth + resonance) × freshness − hostility, within −1 and 1. */
export interface Strength {
  warmth: number;
  resonance: number;
  freshness: number;
  hostility: number;
  total: number;
}

function warmthOf({ scores, stance, earnestness }: StrengthInput): number {
  const rules = STRENGTH_RULES;
  const feeling = sumOf(scores, AFFECTION) + rules.cheerWeight * clamp(sumOf(scores, CHEER));
  const worth = rules.pleasantWarmth + rules.heartfeltWarmth * earnestness;
  return worth * (stance === 'warm' ? clamp(feeling, rules.leastWarmth) : rules.neutralShare * clamp(feeling));
}

function hostilityIn({ scores, stance }: StrengthInput, mode: AppraisalMode): number {
  const rules = STRENGTH_RULES;
  if (stance === 'hostile') return rules.leastHostility + rules.fullHostility * hostilityOf(scores);
  if (mode === 'empathic') return 0;
  return rules.mirroredNegativity * clamp(sumOf(scoresAbove(scores, MOOD_RULES.noiseFloor), NEGATIVE_EMOTIONS));
}

/** How far a message moves affinity, before the bonding coefficient and friction. */
export function strengthOf(input: StrengthInput, mode: AppraisalMode): Strength {
  const hostility = hostilityIn(input, mode);
  const earns = hostility === 0 && (input.stance === 'warm' || input.stance === 'neutral');
  const warmth = earns ? warmthOf(input) : 0;
  const resonance = earns ? STRENGTH_RULES.resonance * input.resonance : 0;
  const freshness = 1 / (1 + input.repetition);
  return { warmth, resonance, freshness, hostility, total: clamp((warmth + resonance) * freshness - hostility, -1) };
}
