import { DAY_MS } from '../../../language/time.ts';
import { type Emotion, type SparseScores, scoresAbove, sumOf } from '../../../models/small/emotions.ts';
import type { Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import { hurtOf, isApology, mend } from './apology.ts';
import { type AppraisalMode, hostilityOf, NEGATIVE_EMOTIONS } from './appraisal.ts';
import { holdAfter } from './distress.ts';
import type { MessageEntry } from './entries.ts';
import { MOOD_RULES } from './mood.ts';
import { bondingIn, gatesIn, type MindState, pauseAt, type Relationship, tierIn } from './state.ts';
import { FRICTION, growFamiliarity, rankOf } from './trust.ts';

/** Feelings that a user has toward someone, and feelings that are merely pleasant to share. */
const AFFECTION: readonly Emotion[] = ['gratitude', 'love', 'admiration', 'caring', 'remorse'];
const CHEER: readonly Emotion[] = ['joy', 'amusement', 'excitement', 'optimism', 'approval', 'pride', 'relief'];

const STRENGTH_RULES = {
  /** What a pleasantry earns, and what being heartfelt adds. Even with resonance, a pleasantry is no moment. */
  pleasantWarmth: 0.22,
  heartfeltWarmth: 0.45,
  cheerWeight: 0.35,
  /** A message read as warm holds at least this much warmth, however flat its emotion scores. */
  leastWarmth: 0.7,
  /** The share of its warmth that a neutral message keeps. */
  neutralShare: 0.25,
  /** What confiding earns, and what the deepest disclosure adds. Together they are less than a pleasantry. */
  confiding: 0.05,
  deepConfiding: 0.1,
  resonance: 0.06,
  leastHostility: 0.2,
  fullHostility: 0.7,
  mirroredNegativity: 0.6,
} as const;

export interface StrengthInput {
  scores: SparseScores;
  stance: Stance;
  earnestness: number;
  disclosure: number;
  resonance: number;
  /** How many recent messages said the same. */
  repetition: number;
}

/** total = (warmth + resonance) × freshness + mending − hostility, within −1 and 1. */
export interface Strength {
  warmth: number;
  resonance: number;
  freshness: number;
  /** What an apology gives back of an insult, in place of all else that it would earn. */
  mending?: number;
  hostility: number;
  total: number;
}

function warmthOf({ scores, stance, earnestness, disclosure }: StrengthInput): number {
  const rules = STRENGTH_RULES;
  if (stance === 'confiding') return rules.confiding + rules.deepConfiding * disclosure;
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

const NO_STRENGTH: Strength = { warmth: 0, resonance: 0, freshness: 1, hostility: 0, total: 0 };

/** How far a message moves affinity, before the bonding coefficient and friction. */
function strengthOf(input: StrengthInput, mode: AppraisalMode): Strength {
  const hostility = hostilityIn(input, mode);
  const earns = hostility === 0 && input.stance !== 'venting';
  const warmth = earns ? warmthOf(input) : 0;
  const resonance = earns && input.stance !== 'confiding' ? STRENGTH_RULES.resonance * input.resonance : 0;
  const freshness = 1 / (1 + input.repetition);
  return { warmth, resonance, freshness, hostility, total: clamp((warmth + resonance) * freshness - hostility, -1) };
}

export const RELATIONSHIP_RULES = {
  affinityRate: 0.3,
  familiarityPerMessage: 0.05,
  familiarityForResonance: 0.05,
  familiarityForDisclosure: 0.3,
  /** With natural pace, the most that a local day adds to familiarity, after β and before friction. */
  dailyFamiliarity: 0.26,
  intimacyRate: 0.25,
  /** A hostile message takes this share of stability; a warm one mends, by its strength, this share of what is missing. */
  stabilityLostToQuarrel: 0.1,
  stabilityFromWarmth: 0.1,
  trendWeight: 0.2,
  /** How many messages back a repeat can reach. */
  repeatsWithin: 20,
} as const;

/** The arithmetic of one message's effect on the relationship. */
export interface RelationshipSteps {
  /** How many recent messages said the same. */
  repetition: number;
  strength: Strength;
  bonding: number;
  friction: number;
  affinity: { before: number; after: number };
  familiarity: {
    before: number;
    after: number;
    base: number;
    resonance: number;
    disclosure: number;
    /** What natural pace took off the gain after β. */
    heldByPace: number;
  };
}

/** Going west can turn the calendar back by up to two days, and must not begin a new allowance. */
function paceDay(lastDay: string | null, day: string): string {
  return lastDay !== null && day < lastDay && Date.parse(lastDay) - Date.parse(day) <= 2 * DAY_MS ? lastDay : day;
}

/** What the rules made of a message before it reaches the relationship. */
interface Taken {
  stance: Stance;
  distress: number;
  /** Of the mood that it left. */
  valence: number;
}

interface AffinityMove {
  strength: Strength;
  changes: Pick<Relationship, 'affinity'> & Partial<Relationship>;
}

/** `rate` is the affinity that a strength of 1 is worth now. */
function moveAffinity(state: MindState, entry: MessageEntry, input: StrengthInput, rate: number): AffinityMove {
  const { affinity: before, hurt, apologies, lostTier } = state.relationship;
  if (hurt && rate > 0 && isApology(entry, input.stance)) {
    const mended = mend(before, hurt, apologies, entry.at);
    const affinity = Math.min(mended.affinity, before + rate, 1);
    const mending = clamp((affinity - before) / rate);
    const isRestored = lostTier && mended.restores && rankOf(lostTier) <= rankOf(mended.restores);
    return {
      strength: { ...NO_STRENGTH, mending, total: mending },
      changes: { affinity, hurt: undefined, apologies: mended.apologies, lostTier: isRestored ? null : lostTier },
    };
  }
  const strength = entry.inCrisis ? NO_STRENGTH : strengthOf(input, state.settings.appraisal);
  const affinity = clamp(before + rate * strength.total, -1);
  if (input.stance !== 'hostile') return { strength, changes: { affinity } };
  return { strength, changes: { affinity, hurt: hurtOf({ before, after: affinity }, tierIn(state), gatesIn(state)) } };
}

/** Applies a message to everything in the relationship but trust, which is derived from the result. */
export function relate(
  state: MindState,
  entry: MessageEntry,
  { stance, distress, valence }: Taken,
): { relationship: Relationship; steps: RelationshipSteps } {
  const rules = RELATIONSHIP_RULES;
  const before = state.relationship;
  const repetition = entry.repeats.filter((mark) => before.recentMarks.includes(mark)).length;
  const bonding = bondingIn(state);
  const tier = tierIn(state);
  const friction = FRICTION[tier];
  const rate = (rules.affinityRate * bonding) / friction;
  const { strength, changes } = moveAffinity(state, entry, { ...entry, stance, repetition }, rate);
  // Making up is a good moment for a tier to return, whatever came before it.
  const held = strength.mending ? undefined : before.hold;
  const hold = holdAfter(held, { tier, stance, distress, pauseMs: pauseAt(state, entry.at) });

  const bringsCloser = stance !== 'hostile' && !entry.inCrisis;
  const share = bringsCloser ? strength.freshness : 0;
  const base = bringsCloser ? rules.familiarityPerMessage : 0;
  const resonance = share * rules.familiarityForResonance * entry.resonance;
  // The power keeps everyday facts well short of a moment.
  const disclosure = share * rules.familiarityForDisclosure * entry.disclosure ** 1.5;
  const wanted = (base + resonance + disclosure) * bonding;
  const day = paceDay(before.day, entry.day);
  const gainedToday = before.day === day ? before.dayGain : 0;
  const gain = state.settings.naturalPace ? clamp(rules.dailyFamiliarity - gainedToday, 0, wanted) : wanted;
  const familiarity = growFamiliarity(before.familiarity, gain);

  const steadying =
    stance === 'hostile'
      ? -rules.stabilityLostToQuarrel * before.stability
      : rules.stabilityFromWarmth * Math.max(0, strength.total) * (1 - before.stability);
  return {
    relationship: {
      ...before,
      ...changes,
      hold,
      familiarity,
      intimacy: clamp(before.intimacy + (1 - before.intimacy) * rules.intimacyRate * disclosure),
      stability: clamp(before.stability + steadying),
      valenceTrend: before.valenceTrend + rules.trendWeight * (valence - before.valenceTrend),
      interactions: before.interactions + 1,
      lastInteractionAt: entry.at,
      day,
      dayGain: gainedToday + gain,
      recentMarks: [...before.recentMarks, entry.mark].slice(-rules.repeatsWithin),
    },
    steps: {
      repetition,
      strength,
      bonding,
      friction,
      affinity: { before: before.affinity, after: changes.affinity },
      familiarity: {
        before: before.familiarity,
        after: familiarity,
        base,
        resonance,
        disclosure,
        heldByPace: wanted - gain,
      },
    },
  };
}
