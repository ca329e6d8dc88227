import { z } from 'zod';
import { mean } from '../../platform/numbers.ts';

export const rewardSchema = z.object({
  baseScore: z.number(),
  memoryBonus: z.number(),
  reflectionBonus: z.number(),
  streakPenalty: z.number(),
  proposeBonus: z.number(),
  noveltyBonus: z.number(),
  confidenceCal: z.number(),
  timeDecay: z.number(),
  total: z.number(),
});
export type StructuredReward = z.infer<typeof rewardSchema>;

const MISS_STREAK = 3;
const FREE_SECONDS = 30;

interface Circumstances {
  baseScore: number;
  hasEarlierSuccess: boolean;
  isNewCategory: boolean;
  followedHint: boolean;
  proposedWrongly: boolean;
  /** With this step. */
  missesInARow: number;
  confidence: number | undefined;
  seconds: number;
}

export function rewardFor({ baseScore, confidence, seconds, ...facts }: Circumstances): StructuredReward {
  const outcome = baseScore === 1 ? 1 : 0;
  const bonus = (amount: number, isEarned: boolean) => (isEarned ? amount * outcome : 0);
  const parts = {
    baseScore,
    memoryBonus: bonus(0.05, facts.hasEarlierSuccess),
    reflectionBonus: bonus(0.03, facts.followedHint),
    streakPenalty: facts.missesInARow >= MISS_STREAK ? -0.1 : 0,
    proposeBonus: bonus(0.05, facts.proposedWrongly),
    noveltyBonus: bonus(0.04, facts.isNewCategory),
    confidenceCal: confidence === undefined ? 0 : 0.02 * (1 - 2 * (confidence - outcome) ** 2),
    timeDecay: seconds > FREE_SECONDS ? Math.max(-0.05, -0.001 * (seconds - FREE_SECONDS)) : 0,
  };
  return { ...parts, total: Object.values(parts).reduce((sum, part) => sum + part) };
}

export const monitorStatusSchema = z.enum(['healthy', 'warning', 'critical']);
export type MonitorStatus = z.infer<typeof monitorStatusSchema>;

const WINDOW_STEPS = 10;
const LEAST_ACCURACY = 0.3;

/** Watches for an agent that is failing. A streak ends with its episode; the last ten steps span episodes. */
export class Monitor {
  missesInARow = 0;
  #latest: boolean[] = [];

  record(correct: boolean): void {
    this.missesInARow = correct ? 0 : this.missesInARow + 1;
    this.#latest = [...this.#latest, correct].slice(-WINDOW_STEPS);
  }

  get status(): MonitorStatus {
    if (this.missesInARow >= MISS_STREAK) return 'critical';
    const isLow = this.#latest.length === WINDOW_STEPS && mean(this.#latest.map(Number)) < LEAST_ACCURACY;
    return isLow ? 'warning' : 'healthy';
  }
}
