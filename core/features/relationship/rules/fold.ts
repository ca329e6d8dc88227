import { affectOf } from '../../../models/small/affect.ts';
import type { Stance } from '../../../models/small/reading.ts';
import { clamp } from '../../../platform/numbers.ts';
import { appraise } from './appraisal.ts';
import { distressOf } from './distress.ts';
import type { LedgerEntry, MessageEntry } from './entries.ts';
import { BONDING_RANGE, type Correction } from './entries.ts';
import { decay, feel, type MoodStep, moodAfter } from './mood.ts';
import { type RelationshipSteps, relate } from './relate.ts';
import {
  bondingIn,
  firstState,
  type MindState,
  moodAt,
  type RelationshipSettings,
  tierIn,
  withTrust,
} from './state.ts';
import { gateOf, rankOf, type Tier, tierOf } from './trust.ts';

/** How far one user can move a style axis of a persona whose adaptability is 1. */
const WIDEST_STYLE_SHIFT = 0.6;

function correctTrust(state: MindState, trust: number): MindState {
  const gate = gateOf(tierOf(trust), { trustThreshold: state.temperament.trustThreshold, lostTier: null });
  const affinity = Math.max(state.relationship.affinity, gate);
  const settled = { lostTier: null, hold: undefined, hurt: undefined };
  return { ...state, relationship: { ...state.relationship, familiarity: trust, trust, affinity, ...settled } };
}

export function correct(state: MindState, correction: Correction): MindState {
  const set = (changes: Partial<RelationshipSettings>) => ({ ...state, settings: { ...state.settings, ...changes } });
  switch (correction.kind) {
    case 'role':
      return set({ role: correction.role });
    case 'trust':
      return correctTrust(state, correction.trust);
    case 'bonding':
      return set({ bonding: correction.bonding });
    case 'bondingShift':
      return set({ bonding: clamp(bondingIn(state) + correction.by, ...BONDING_RANGE) });
    case 'pace':
      return set({ naturalPace: correction.naturalPace });
    case 'highestTier':
      return set({ highestTier: correction.highestTier });
    case 'appraisal':
      return set({ appraisal: correction.appraisal });
    case 'intensityCap':
      return set({ intensityCap: correction.intensityCap });
    case 'styleShift': {
      const { styleShift } = state.settings;
      const limit = WIDEST_STYLE_SHIFT * state.temperament.adaptability;
      const shift = clamp(styleShift[correction.axis] + correction.by, -limit, limit);
      return set({ styleShift: { ...styleShift, [correction.axis]: shift } });
    }
    case 'styleReset':
      return set({ styleShift: { ...state.settings.styleShift, [correction.axis]: 0 } });
    case 'clearMood':
      return { ...state, mood: {}, felt: undefined };
    case 'startOver':
      return firstState(state.temperament, state.personaVersion);
  }
}

/** Both are measured before the bonding coefficient and friction. */
const MOMENT_FROM = { strength: 0.3, familiarityGain: 0.2 } as const;
const STABILITY_FOR_COMMITMENT = { kept: 0.05, broken: -0.1 } as const;

export const MOMENT_KINDS = ['warmth', 'hurt', 'disclosure', 'closer', 'further'] as const;

export interface Moment {
  kind: (typeof MOMENT_KINDS)[number];
  /** The tier after it. */
  tier: Tier;
}

/** Why a message changed the state as it did. */
export interface MessageEffects {
  stance: Stance;
  /** How troubled the user was, from 0 to 1. Left out at 0. */
  distress?: number;
  mood: MoodStep[];
  relationship: RelationshipSteps;
}

export interface Outcome {
  state: MindState;
  /** Null unless the entry is a message. */
  effects: MessageEffects | null;
  moments: Moment[];
}

/** In a crisis, harsh words are pain and fond ones may be a farewell. */
function stanceOf({ stance, correctedStance, inCrisis }: MessageEntry): Stance {
  const meant = correctedStance ?? stance;
  return inCrisis && meant !== 'venting' ? 'confiding' : meant;
}

function applyMessage(state: MindState, entry: MessageEntry): Omit<Outcome, 'moments'> {
  const stance = stanceOf(entry);
  const { config } = state.temperament;
  const distress = distressOf(entry, stance);
  const appraised = appraise(entry.scores, stance, entry.inCrisis ? 'empathic' : state.settings.appraisal, distress);
  const remorse = stance === 'hostile' ? 0 : (entry.scores.remorse ?? 0);
  const mood = feel(moodAt(state, entry.at), appraised, { remorse, distress }, config);
  const felt = moodAfter(mood);
  const { relationship, steps } = relate(state, entry, { stance, distress, valence: affectOf(felt).valence });
  return {
    state: { ...state, mood: decay(felt, config.decay), felt, relationship },
    effects: { stance, ...(distress > 0 && { distress }), mood, relationship: steps },
  };
}

function applyOther(state: MindState, entry: Exclude<LedgerEntry, MessageEntry>): MindState {
  if (entry.kind === 'persona') return { ...state, temperament: entry.temperament, personaVersion: entry.version };
  if (entry.kind !== 'commitment') return correct(state, entry);
  const stability = clamp(state.relationship.stability + STABILITY_FOR_COMMITMENT[entry.kept ? 'kept' : 'broken']);
  return { ...state, relationship: { ...state.relationship, stability } };
}

function momentsOf(before: Tier, tier: Tier, effects: MessageEffects | null): Moment[] {
  const kinds: Moment['kind'][] = [];
  if (effects) {
    const { strength, familiarity } = effects.relationship;
    if (strength.total > MOMENT_FROM.strength && !effects.distress) kinds.push('warmth');
    if (strength.total < -MOMENT_FROM.strength) kinds.push('hurt');
    const gain = familiarity.base + familiarity.resonance + familiarity.disclosure;
    if (gain > MOMENT_FROM.familiarityGain) kinds.push('disclosure');
  }
  if (tier !== before) kinds.push(rankOf(tier) > rankOf(before) ? 'closer' : 'further');
  return kinds.map((kind) => ({ kind, tier }));
}

/** The one step from which all mood and relationship follow. */
export function applyEntry(before: MindState, entry: LedgerEntry): Outcome {
  const applied =
    entry.kind === 'message' ? applyMessage(before, entry) : { state: applyOther(before, entry), effects: null };
  if (entry.kind === 'message' && entry.inCrisis) return { ...applied, moments: [] };
  const state = withTrust(applied.state);
  return { state, effects: applied.effects, moments: momentsOf(tierIn(before), tierIn(state), applied.effects) };
}

export function replay(start: MindState, entries: readonly LedgerEntry[]): Outcome[] {
  let state = start;
  return entries.map((entry) => {
    const outcome = applyEntry(state, entry);
    state = outcome.state;
    return outcome;
  });
}
