import { knownRole, type StyleAxis, type Tier } from '../../core/contract.ts';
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
