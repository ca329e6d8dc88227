import type { StyleAxis } from '../../personas/rules/index.ts';
import { STYLE_AXES } from '../../personas/rules/index.ts';
import type { Correction } from './entries.ts';
import { type MindState, roleIn, tierIn } from './state.ts';
import type { Tier } from './trust.ts';
import { TIER_WIDTH, tierOf } from './trust.ts';

type Scale = readonly (readonly [from: number, word: string])[];

const AFFINITY_WORDS: Scale = [
  [0.75, 'deeply connected'],
  [0.45, 'fond'],
  [0.15, 'warm'],
  [-0.1, 'neutral'],
  [-0.3, 'indifferent'],
  [-0.6, 'cold'],
];

const FAMILIARITY_WORDS: Scale = [
  [0.9, 'deeply familiar'],
  [3 * TIER_WIDTH, 'well-known'],
  [2 * TIER_WIDTH, 'familiar'],
  [TIER_WIDTH, 'acquaintance'],
];

const wordFor = (value: number, scale: Scale) => scale.find(([from]) => value >= from)?.[1];

export const affinityWord = (affinity: number): string => wordFor(affinity, AFFINITY_WORDS) ?? 'hostile';
export const familiarityWord = (familiarity: number): string => wordFor(familiarity, FAMILIARITY_WORDS) ?? 'stranger';

const STYLE_DIRECTIONS: Record<StyleAxis, readonly [less: string, more: string]> = {
  directness: ['gentler', 'more direct'],
  warmth: ['more matter-of-fact', 'warmer'],
  playfulness: ['more serious', 'more playful'],
};

export function styleDirection(axis: StyleAxis, shift: number): string {
  return STYLE_DIRECTIONS[axis][shift > 0 ? 1 : 0];
}

/** One step of a style axis for a persona whose adaptability is 1. */
export const STYLE_STEP = 0.2;
const DEGREES = ['a little', 'clearly', 'much'];

/** The axes that a user has moved, each in words such as "a little warmer". Every step has its own. */
export function styleWishes(
  styleShift: Record<StyleAxis, number>,
  adaptability = 1,
): { axis: StyleAxis; words: string }[] {
  return STYLE_AXES.filter((axis) => Math.abs(styleShift[axis]) > 0.01).map((axis) => {
    const steps = Math.round(Math.abs(styleShift[axis]) / (STYLE_STEP * adaptability));
    const degree = DEGREES[Math.max(0, steps - 1)] ?? 'much';
    return { axis, words: `${degree} ${styleDirection(axis, styleShift[axis])}` };
  });
}

const STANDING: Record<Tier, string> = {
  Stranger: 'We are still getting to know each other',
  Associate: 'I am starting to know you',
  Friend: 'I know you well and can be myself with you',
  Confidant: 'I trust you enough to be entirely candid',
};

const FEELING: Record<string, string> = {
  hostile: 'but things between us have been hurtful',
  cold: 'but I have become wary of you',
  indifferent: 'though I am keeping a little distance',
  neutral: 'and I have an open mind about you',
  warm: 'and I feel warmly toward you',
  fond: 'and I am fond of you',
  'deeply connected': 'and I feel very close to you',
};

/** How the companion sees the user, in its own words. Rules write it, so it cannot say what the numbers do not. */
export function outlookOf(state: MindState): string {
  const role = state.settings.role === null ? '' : ` I see myself as your ${roleIn(state)}.`;
  if (state.relationship.interactions === 0 && state.relationship.trust === 0) return `We have not talked yet.${role}`;
  return `${STANDING[tierIn(state)]}, ${FEELING[affinityWord(state.relationship.affinity)]}.${role}`;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;

/** What a correction does, as a short instruction. */
export function describeCorrection(correction: Correction): string {
  switch (correction.kind) {
    case 'role':
      return `Take the role of ${correction.role}`;
    case 'trust':
      return `Set trust to ${percent(correction.trust)} (${tierOf(correction.trust)})`;
    case 'bonding':
      return `Set the bonding coefficient to ${correction.bonding.toFixed(2)}`;
    case 'bondingShift':
      return `${correction.by < 0 ? 'Lower' : 'Raise'} the bonding coefficient by ${Math.abs(correction.by).toFixed(2)}`;
    case 'pace':
      return `Turn natural pace ${correction.naturalPace ? 'on' : 'off'}`;
    case 'highestTier':
      return `Go no further than ${correction.highestTier}`;
    case 'appraisal':
      return correction.appraisal === 'mirror' ? 'Mirror your feelings' : 'Respond to your feelings with empathy';
    case 'intensityCap':
      return correction.intensityCap === null
        ? 'Show feelings as strongly as the persona does'
        : `Show feelings up to ${percent(correction.intensityCap)}`;
    case 'styleShift':
      return `Be a little ${styleDirection(correction.axis, correction.by)}`;
    case 'styleReset':
      return `Return to the persona’s own ${correction.axis}`;
    case 'clearMood':
      return 'Clear the mood';
    case 'startOver':
      return 'Start the relationship over';
  }
}
