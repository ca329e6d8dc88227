import type { SparseScores } from '../../../models/small/emotions.ts';
import type { StyleAxis, Temperament } from '../../personas/rules/index.ts';
import type { Apologies, Hurt } from './apology.ts';
import type { AppraisalMode } from './appraisal.ts';
import type { TierHold } from './distress.ts';
import { fade } from './mood.ts';
import { type Gates, rankOf, type Tier, tierAbove, tierOf, trustOf } from './trust.ts';

export const ROLES = ['acquaintance', 'friend', 'partner', 'coach', 'collaborator'] as const;
export type KnownRole = (typeof ROLES)[number];

export interface RoleDuties {
  /** How far the companion may direct and challenge. */
  authority: number;
  /** How far it looks after the user's wellbeing. */
  careResponsibility: number;
}

const DUTIES: Record<KnownRole, RoleDuties> = {
  acquaintance: { authority: 0.1, careResponsibility: 0.2 },
  friend: { authority: 0.2, careResponsibility: 0.6 },
  partner: { authority: 0.25, careResponsibility: 0.8 },
  coach: { authority: 0.7, careResponsibility: 0.6 },
  collaborator: { authority: 0.4, careResponsibility: 0.3 },
};

export function knownRole(role: string): KnownRole | undefined {
  return ROLES.find((known) => known === role.toLowerCase());
}

/** A role in the user's own words has a friend's duties. */
export function dutiesOf(role: string): RoleDuties {
  return DUTIES[knownRole(role) ?? 'friend'];
}

export interface Relationship {
  affinity: number;
  familiarity: number;
  trust: number;
  lostTier: Tier | null;
  intimacy: number;
  stability: number;
  /** A running mean of the companion's valence over recent messages. */
  valenceTrend: number;
  interactions: number;
  lastInteractionAt: number | null;
  /** The local day of the last message, and the familiarity gained on it before friction. */
  day: string | null;
  dayGain: number;
  /** The marks of the last messages that count. A repeat of one that was rewound or left behind is no repeat. */
  recentMarks: string[];
  hold?: TierHold;
  hurt?: Hurt;
  apologies?: Apologies;
}

export interface RelationshipSettings {
  /** Until the user sets these three, they follow the tier or the persona. */
  role: string | null;
  bonding: number | null;
  intensityCap: number | null;
  naturalPace: boolean;
  highestTier: Tier;
  appraisal: AppraisalMode;
  /** How far this user has moved the persona's style. */
  styleShift: Record<StyleAxis, number>;
}

/** What a companion feels toward one user after some ledger entry. */
export interface MindState {
  /** The mood as the last message left it, after decay and before any fading with the clock. */
  mood: SparseScores;
  /** The same before decay: the mood in which the last reply was written. Without it, `mood` stands in. */
  felt?: SparseScores;
  relationship: Relationship;
  settings: RelationshipSettings;
  temperament: Temperament;
  personaVersion: number;
}

export function firstState(temperament: Temperament, personaVersion: number): MindState {
  return {
    mood: {},
    relationship: {
      affinity: 0,
      familiarity: 0,
      trust: 0,
      lostTier: null,
      intimacy: 0,
      stability: 0.5,
      valenceTrend: 0,
      interactions: 0,
      lastInteractionAt: null,
      day: null,
      dayGain: 0,
      recentMarks: [],
    },
    settings: {
      role: null,
      bonding: null,
      intensityCap: null,
      naturalPace: true,
      highestTier: 'Confidant',
      appraisal: 'empathic',
      styleShift: { directness: 0, warmth: 0, playfulness: 0 },
    },
    temperament,
    personaVersion,
  };
}

export const tierIn = (state: MindState): Tier => tierOf(state.relationship.trust);
export const bondingIn = (state: MindState): number => state.settings.bonding ?? state.temperament.socialOpenness;

export function roleIn(state: MindState): string {
  return state.settings.role ?? (rankOf(tierIn(state)) >= rankOf('Friend') ? 'friend' : 'acquaintance');
}

export function gatesIn({ temperament, settings, relationship }: MindState): Gates {
  const { trustThreshold } = temperament;
  return {
    trustThreshold,
    highestTier: settings.highestTier,
    lostTier: relationship.lostTier,
    heldAt: relationship.hold?.tier,
  };
}

/** The time since the last message. A clock that was set back counts as time passed, so that no mood can stick. */
export function pauseAt({ relationship }: MindState, at: number): number {
  return Math.abs(at - (relationship.lastInteractionAt ?? at));
}

/** The mood that a message at a given time would meet. */
export function moodAt(state: MindState, at: number): SparseScores {
  return fade(state.mood, pauseAt(state, at));
}

/** The mood on the face, which belongs to the last reply. Decay would blank a terse persona before anyone saw it. */
export function shownMoodAt(state: MindState, at: number): SparseScores {
  return fade(state.felt ?? state.mood, pauseAt(state, at));
}

/** Derives trust again after familiarity, affinity or a gate has changed. */
export function withTrust(state: MindState): MindState {
  const { relationship } = state;
  const trust = trustOf(relationship.familiarity, relationship.affinity, gatesIn(state));
  const tier = tierOf(trust);
  const fell = rankOf(tier) < rankOf(tierIn(state)) && tier !== state.settings.highestTier;
  const stillLost =
    relationship.lostTier && rankOf(relationship.lostTier) > rankOf(tier) ? relationship.lostTier : null;
  const lostTier = fell ? (tierAbove(tier) ?? null) : stillLost;
  return { ...state, relationship: { ...relationship, trust, lostTier } };
}
