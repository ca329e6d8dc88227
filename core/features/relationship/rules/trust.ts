export const TIERS = ['Stranger', 'Associate', 'Friend', 'Confidant'] as const;
export type Tier = (typeof TIERS)[number];

/** Each tier is a quarter of the trust scale. */
export const TIER_WIDTH = 0.25;
export const FRICTION: Record<Tier, number> = { Stranger: 1, Associate: 1.8, Friend: 3.5, Confidant: 6 };
/** A lost tier returns only this far past its gate, so that it cannot flicker. */
const RETURN_MARGIN = 0.05;
/** How far under a tier's edge held trust rests. */
const HOLD_GAP = 0.001;

export const rankOf = (tier: Tier): number => TIERS.indexOf(tier);
export const floorOf = (tier: Tier): number => rankOf(tier) * TIER_WIDTH;
export const tierAbove = (tier: Tier): Tier | undefined => TIERS[rankOf(tier) + 1];

export function tierOf(trust: number): Tier {
  return TIERS.findLast((tier) => trust >= floorOf(tier)) ?? 'Stranger';
}

export interface Gates {
  trustThreshold: number;
  highestTier: Tier;
  /** The lowest tier that was reached, then lost to falling affinity, and not yet regained. */
  lostTier: Tier | null;
  /** The tier that is not passed while the user is in distress. */
  heldAt?: Tier;
}

/** The affinity that a tier asks for. */
export function gateOf(tier: Tier, { trustThreshold, lostTier }: Omit<Gates, 'highestTier'>): number {
  const gate = { Stranger: -1, Associate: 0, Friend: trustThreshold / 2, Confidant: trustThreshold }[tier];
  return tier === lostTier ? Math.min(1, gate + RETURN_MARGIN) : gate;
}

/** Familiarity, held under the first tier that is closed. */
export function trustOf(familiarity: number, affinity: number, gates: Gates): number {
  const highest = Math.min(rankOf(gates.highestTier), rankOf(gates.heldAt ?? gates.highestTier));
  const closed = TIERS.find((tier) => affinity < gateOf(tier, gates) || rankOf(tier) > highest);
  return closed ? Math.min(familiarity, floorOf(closed) - HOLD_GAP) : familiarity;
}

/** Adds a gain to familiarity, each part of it against the friction of the band that it falls in. */
export function growFamiliarity(familiarity: number, gain: number): number {
  const band = tierOf(familiarity);
  const edge = floorOf(band) + TIER_WIDTH;
  const costToEdge = (edge - familiarity) * FRICTION[band];
  if (gain <= costToEdge) return familiarity + gain / FRICTION[band];
  return band === 'Confidant' ? 1 : growFamiliarity(edge, gain - costToEdge);
}

export const HOLDS = ['familiarity', 'affinity', 'highestTier', 'distress'] as const;

export interface NextTier {
  tier: Tier;
  /** How much of the current tier's band is behind, from 0 to 1. */
  progress: number;
  familiarityNeeded: number;
  affinityNeeded: number;
  heldBy: (typeof HOLDS)[number][];
}

/** The way to the next tier, or null at the top. */
export function nextTier(familiarity: number, affinity: number, gates: Gates): NextTier | null {
  const trust = trustOf(familiarity, affinity, gates);
  const tier = tierAbove(tierOf(trust));
  if (!tier) return null;
  const familiarityNeeded = floorOf(tier);
  const affinityNeeded = gateOf(tier, gates);
  const heldBy: NextTier['heldBy'] = [];
  if (rankOf(tier) > rankOf(gates.highestTier)) heldBy.push('highestTier');
  if (familiarity < familiarityNeeded) heldBy.push('familiarity');
  if (affinity < affinityNeeded) heldBy.push('affinity');
  if (heldBy.length === 0) heldBy.push('distress');
  return { tier, progress: 1 - (familiarityNeeded - trust) / TIER_WIDTH, familiarityNeeded, affinityNeeded, heldBy };
}
