import { DAY_MS } from '../../../language/time.ts';
import type { Stance } from '../../../models/small/reading.ts';
import type { MessageEntry } from './entries.ts';
import { type Gates, gateOf, TIERS, type Tier } from './trust.ts';

const APOLOGY_RULES = {
  remorseFrom: 0.3,
  /** The share of an insult's cost that a first apology gives back. It halves with each further one. */
  mends: 0.8,
  /** After this long without one, an apology is a first again. */
  freshAfterMs: 7 * DAY_MS,
} as const;
const ROUNDING = 1e-9;

/** The last insult, until an apology has answered it. */
export interface Hurt {
  /** The affinity that it took. */
  cost: number;
  /** The tier before it, and the highest affinity gate that was met then. */
  tier: Tier;
  gate: number;
}

/** The run of apologies that have mended something. */
export interface Apologies {
  count: number;
  lastAt: number;
}

export function hurtOf(affinity: { before: number; after: number }, tier: Tier, gates: Gates): Hurt {
  const met = TIERS.map((each) => gateOf(each, gates)).filter((gate) => gate <= affinity.before);
  return { cost: affinity.before - affinity.after, tier, gate: Math.max(...met) };
}

export function isApology({ scores, inCrisis }: MessageEntry, stance: Stance): boolean {
  return !inCrisis && stance !== 'hostile' && (scores.remorse ?? 0) >= APOLOGY_RULES.remorseFrom;
}

export interface Mending {
  affinity: number;
  /** A tier that may return without the margin that keeps a lost one from flickering. */
  restores: Tier | null;
  apologies: Apologies;
}

/** What an apology makes of a hurt. It never gives more than the insult took, so a quarrel cannot pay. */
export function mend(affinity: number, hurt: Hurt, earlier: Apologies | undefined, at: number): Mending {
  const count = earlier && Math.abs(at - earlier.lastAt) < APOLOGY_RULES.freshAfterMs ? earlier.count : 0;
  const mended = affinity + (hurt.cost * APOLOGY_RULES.mends) / 2 ** count;
  const restores = count === 0 && hurt.gate <= affinity + hurt.cost + ROUNDING;
  return {
    affinity: restores ? Math.max(mended, hurt.gate) : mended,
    restores: restores ? hurt.tier : null,
    apologies: { count: count + 1, lastAt: at },
  };
}
