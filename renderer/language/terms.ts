import { type Emotion, knownRole, type StyleAxis, type Tier } from '../../core/contract.ts';
import { t } from './words.ts';

// The core names these things in English. Its names serve here as codes.

export const tierName = (tier: Tier): string => t(`terms.tier.${tier}`);

/** A role in the user's own words stays as it is. */
export function roleName(role: string): string {
  const known = knownRole(role);
  return known ? t(`terms.role.${known}`) : role;
}

/** Such as "warmer". */
export const styleDirection = (axis: StyleAxis, shift: number): string =>
  t(`terms.style.${axis}.${shift > 0 ? 'more' : 'less'}`);

export const emotionName = (emotion: Emotion): string => t(`terms.emotion.${emotion}`);

/** The word for a mood that this emotion leads, such as "happy". */
export const moodName = (emotion: Emotion): string => t(`terms.mood.${emotion}`);

const AFFINITIES: Record<string, string> = t('terms.affinity', { returnObjects: true });
const FAMILIARITIES: Record<string, string> = t('terms.familiarity', { returnObjects: true });

export const affinityName = (descriptor: string): string => AFFINITIES[descriptor] ?? descriptor;
export const familiarityName = (descriptor: string): string => FAMILIARITIES[descriptor] ?? descriptor;
