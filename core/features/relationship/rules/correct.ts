import { clamp } from '../../../platform/numbers.ts';
import { BONDING_RANGE, type Correction } from './entries.ts';
import { bondingIn, firstState, type MindState, type RelationshipSettings } from './state.ts';
import { gateOf, tierOf } from './trust.ts';

/** How far one user can move a style axis of a persona whose adaptability is 1. */
export const WIDEST_STYLE_SHIFT = 0.6;

function correctTrust(state: MindState, trust: number): MindState {
  const gate = gateOf(tierOf(trust), { trustThreshold: state.temperament.trustThreshold, lostTier: null });
  const affinity = Math.max(state.relationship.affinity, gate);
  return { ...state, relationship: { ...state.relationship, familiarity: trust, trust, affinity, lostTier: null } };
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
    case 'clearMood':
      return { ...state, mood: {} };
    case 'startOver':
      return firstState(state.temperament, state.personaVersion);
  }
}
