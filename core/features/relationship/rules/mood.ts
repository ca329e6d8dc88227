import { MINUTE_MS } from '../../../language/time.ts';
import { isPleasant } from '../../../models/small/affect.ts';
import { type Emotion, entriesOf, type SparseScores, scoresAbove, strongest } from '../../../models/small/emotions.ts';
import { clamp } from '../../../platform/numbers.ts';
import type { Persona } from '../../personas/rules/index.ts';

export const MOOD_RULES = {
  /** Scores at or under this are dropped. */
  noiseFloor: 0.05,
  /** A scaled soothing emotion must pass this for forgiveness to start. */
  forgivenessFloor: 0.1,
  /** From here an emotion shapes the reply. */
  expressedFrom: 0.2,
  /** A pause in a conversation does not cool it. */
  fadeAfterMs: 5 * MINUTE_MS,
  /** With `goneBelow`, this ends the strongest mood within six hours. */
  halfLifeMs: 50 * MINUTE_MS,
  goneBelow: 0.01,
} as const;

const SOOTHING: readonly Emotion[] = ['joy', 'amusement', 'gratitude'];
const FORGIVABLE: readonly Emotion[] = ['anger', 'annoyance', 'disgust', 'sadness'];

/** One emotion's arithmetic in a turn: after = before − forgiven − sobered + added, within 0 and 1. */
export interface MoodStep {
  emotion: Emotion;
  before: number;
  /** What the message stirred, before volatility. */
  stirred: number;
  forgiven: number;
  /** What the user's distress took off a pleasant feeling, if anything. */
  sobered?: number;
  /** stirred × volatility, capped at maxDelta. */
  added: number;
  after: number;
}

/** What a message does to the mood without being felt itself. */
export interface UserState {
  /** It soothes. */
  remorse: number;
  /** The share of each pleasant feeling that it ends. With any at all, nothing pleasant is stirred. */
  distress: number;
}

/** The steps of every emotion that is present or stirred. */
export function feel(
  mood: SparseScores,
  appraised: SparseScores,
  { remorse, distress }: UserState,
  { volatility, forgiveness, maxDelta }: Persona['config'],
): MoodStep[] {
  const fitting = entriesOf(appraised).filter(([emotion]) => distress === 0 || !isPleasant(emotion));
  const stirredScores = scoresAbove(Object.fromEntries(fitting), MOOD_RULES.noiseFloor);
  const soothing = [...SOOTHING.map((emotion) => stirredScores[emotion] ?? 0), remorse]
    .filter((score) => score > MOOD_RULES.noiseFloor)
    .map((score) => score * volatility);
  const relief = soothing.some((score) => score > MOOD_RULES.forgivenessFloor)
    ? soothing.reduce((sum, score) => sum + score) * forgiveness
    : 0;

  return entriesOf({ ...mood, ...stirredScores }).map(([emotion]) => {
    const before = mood[emotion] ?? 0;
    const stirred = stirredScores[emotion] ?? 0;
    const forgiven = FORGIVABLE.includes(emotion) ? Math.min(before, relief) : 0;
    const added = Math.min(stirred * volatility, maxDelta);
    const sobered = isPleasant(emotion) ? before * distress : 0;
    const after = clamp(before - forgiven - sobered + added);
    return { emotion, before, stirred, forgiven, ...(sobered > 0 && { sobered }), added, after };
  });
}

export function moodAfter(steps: MoodStep[]): SparseScores {
  return Object.fromEntries(steps.filter(({ after }) => after > 0).map(({ emotion, after }) => [emotion, after]));
}

function lower(mood: SparseScores, lowered: (score: number) => number, floor: number): SparseScores {
  return scoresAbove(Object.fromEntries(entriesOf(mood).map(([emotion, score]) => [emotion, lowered(score)])), floor);
}

/** The fall at the end of a turn. */
export function decay(mood: SparseScores, amount: number): SparseScores {
  return lower(mood, (score) => score - amount, 0);
}

/** The fall with the clock. */
export function fade(mood: SparseScores, elapsedMs: number): SparseScores {
  const fadingMs = elapsedMs - MOOD_RULES.fadeAfterMs;
  if (fadingMs <= 0) return mood;
  const left = 0.5 ** (fadingMs / MOOD_RULES.halfLifeMs);
  return lower(mood, (score) => score * left, MOOD_RULES.goneBelow);
}

/** The emotions that shape a reply, strongest first, none above the cap. */
export function expressed(mood: SparseScores, intensityCap: number): [Emotion, number][] {
  if (intensityCap === 0) return [];
  return strongest(mood)
    .filter(([, score]) => score >= MOOD_RULES.expressedFrom)
    .map(([emotion, score]) => [emotion, Math.min(score, intensityCap)]);
}
