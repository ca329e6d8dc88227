import { DAY_MS } from '../../../language/time.ts';
import { mean } from '../../../platform/numbers.ts';
import type { StyleAxis } from '../../personas/rules/index.ts';
import { styleDirection } from './descriptors.ts';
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

/** One step of a style axis for a persona whose adaptability is 1. */
const STYLE_STEP = 0.2;
export const REFLECTION = { everyMs: 7 * DAY_MS, leastMessages: 20 } as const;

/** Words for a manner, with the axis that each lies on and the way that more of it goes. */
const MANNERS: readonly (readonly [words: RegExp, axis: StyleAxis, sign: 1 | -1])[] = [
  [/^(direct|blunt|honest|frank|straight|concise|brief|pushy|harsh|tough|assertive|critical)/, 'directness', 1],
  [/^(gentle|soft|tactful|diplomatic|patient|wordy|vague)/, 'directness', -1],
  [/^(warm|kind|nice|friendl|caring|supportive|affectionate|encouraging|empath)/, 'warmth', 1],
  [/^(cold|formal|professional|distant|robotic|business)/, 'warmth', -1],
  [/^(playful|fun|silly|sillier|jokey|goofy|light|humou?rous|casual|sarcastic)/, 'playfulness', 1],
  [/^(serious|boring|stiff)/, 'playfulness', -1],
];

/** The start of a request to the companion, as opposed to a wish about oneself or someone else. */
const ASKING = String.raw`(?:^|[.!?,;]\s*|\b(?:please|pls|just|you(?: to| should| could| would| can|['’]d)?|u)\s+)(?:(?:try to|maybe|please)\s+)?`;
const SOFTENER = String.raw`(?:(?:a (?:little |tiny )?bit|a little|a lot|much|way|slightly)\s+)?`;
const ROLE_REQUEST = new RegExp(
  String.raw`${ASKING}(?:be|act|behave|talk to me|treat me)\s+${SOFTENER}(?:more\s+)?(?:(?:like|as|of)\s+)?(?:an?|my)\s+(\w+)`,
);
const MANNER_REQUEST = new RegExp(
  String.raw`${ASKING}(?:(?:be|act|sound)\s+${SOFTENER}(?:(more|less)\s+)?|((?:don['’]?t be|do not be|stop being))\s+(?:so |too |that )?)(\w+)`,
);

function shift(state: MindState, axis: StyleAxis, sign: number): Correction | null {
  const correction: Correction = { kind: 'styleShift', axis, by: sign * STYLE_STEP * state.temperament.adaptability };
  const moved = correct(state, correction).settings.styleShift[axis] - state.settings.styleShift[axis];
  return Math.abs(moved) > 1e-6 ? correction : null;
}

/** What "be more direct" or "be more like a coach" asks for, unless it is so already or at its bound. */
export function requestedChange(text: string, state: MindState): Suggestion | null {
  const words = text.toLowerCase();
  const role = knownRole(ROLE_REQUEST.exec(words)?.[1] ?? '');
  if (role) {
    const reason = `You asked me to be more like a ${role}.`;
    return role === state.settings.role ? null : { correction: { kind: 'role', role }, reason };
  }
  const [, degree, refusal, word = ''] = MANNER_REQUEST.exec(words) ?? [];
  const manner = MANNERS.find(([pattern]) => pattern.test(word));
  if (!manner) return null;
  const sign = degree === 'less' || refusal ? -manner[2] : manner[2];
  const correction = shift(state, manner[1], sign);
  return correction && { correction, reason: `You asked me to be ${styleDirection(manner[1], sign)}.` };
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
    const correction = mean(entries.map((entry) => Number(shows(entry)))) >= fromShare && shift(state, axis, 1);
    if (correction) return { correction, reason };
  }
  return null;
}
