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
