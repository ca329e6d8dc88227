import { affinityWord } from './descriptors.ts';
import { type MindState, roleIn, tierIn } from './state.ts';
import type { Tier } from './trust.ts';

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
