import { z } from 'zod';
import { mean } from '../../platform/numbers.ts';
import { MISS_STREAK } from './reward.ts';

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
