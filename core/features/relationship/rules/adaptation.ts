import { mannerAskedIn, roleAskedIn } from '../../../language/manner-requests.ts';
import { DAY_MS } from '../../../language/time.ts';
import { mean } from '../../../platform/numbers.ts';
import type { StyleAxis } from '../../personas/rules/index.ts';
import { STYLE_STEP, styleDirection } from './descriptors.ts';
import type { Correction, MessageEntry } from './entries.ts';
import { correct } from './fold.ts';
import type { MindState } from './state.ts';
import { knownRole } from './state.ts';

/** A small change that the companion offers and the user accepts or declines. */
export interface Suggestion {
  correction: Correction;
  /** Why, in words that quote nothing the user wrote. */
  reason: string;
}

export const REFLECTION = { everyMs: 7 * DAY_MS, leastMessages: 20 } as const;

const step = ({ temperament }: MindState, axis: StyleAxis, sign: number): Correction => ({
  kind: 'styleShift',
  axis,
  by: sign * STYLE_STEP * temperament.adaptability,
});

/** Whether a step of style would go past what the persona allows. */
export function isAtLimit(state: MindState, correction: Correction): boolean {
  if (correction.kind !== 'styleShift') return false;
  const { axis } = correction;
  return Math.abs(correct(state, correction).settings.styleShift[axis] - state.settings.styleShift[axis]) < 1e-6;
}

export const requestedStep = (state: MindState, axis: StyleAxis, sign: number): Suggestion => ({
  correction: step(state, axis, sign),
  reason: `You asked me to be ${styleDirection(axis, sign)}.`,
});

/** What "be more direct" or "be more like a coach" asks for, unless the role is that already. */
export function requestedChange(text: string, state: MindState): Suggestion | null {
  const role = knownRole(roleAskedIn(text));
  if (role) {
    const reason = `You asked me to be more like a ${role}.`;
    return role === state.settings.role ? null : { correction: { kind: 'role', role }, reason };
  }
  const manner = mannerAskedIn(text);
  return manner ? requestedStep(state, manner.axis, manner.sign) : null;
}

const PATTERNS: readonly {
  axis: StyleAxis;
  fromShare: number;
  shows: (entry: MessageEntry) => boolean;
  reason: string;
}[] = [
  {
    axis: 'warmth',
    fromShare: 0.35,
    shows: (entry) => ['confiding', 'venting'].includes(entry.correctedStance ?? entry.stance),
    reason: 'A lot of what you have told me lately has been heavy.',
  },
  {
    axis: 'playfulness',
    fromShare: 0.25,
    shows: ({ scores }) => (scores.amusement ?? 0) > 0.3,
    reason: 'We have been laughing a lot lately.',
  },
  {
    axis: 'directness',
    fromShare: 0.7,
    shows: ({ wordCount }) => wordCount <= 6,
    reason: 'You have been keeping your messages short lately.',
  },
];

/** The change that a long run of messages points to, if any. */
export function reflect(entries: readonly MessageEntry[], state: MindState): Suggestion | null {
  if (entries.length < REFLECTION.leastMessages) return null;
  for (const { axis, fromShare, shows, reason } of PATTERNS) {
    const correction = step(state, axis, 1);
    const isShown = mean(entries.map((entry) => Number(shows(entry)))) >= fromShare;
    if (isShown && !isAtLimit(state, correction)) return { correction, reason };
  }
  return null;
}
