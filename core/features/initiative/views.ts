import { z } from 'zod';
import { MANNERS } from './rules/arbiter.ts';
import { checkInSettingsSchema, GATES } from './rules/check-in-gates.ts';
import { FACTORS } from './rules/factors.ts';
import { CHOSEN_STATUSES, GOAL_KINDS, ORIGINS } from './rules/goal.ts';
import { LONGEST_GOAL } from './rules/intentions.ts';
import { VERDICTS } from './rules/policy.ts';
import { SUBJECTS } from './rules/subjects.ts';

const time = z.iso.datetime();
const source = z.object({ messageId: z.string(), sessionId: z.string() }).nullable();

export const goalTitleSchema = z.string().trim().min(1).max(LONGEST_GOAL);
export const goalChoiceSchema = z.enum(['open', ...CHOSEN_STATUSES]);
export type GoalChoice = z.infer<typeof goalChoiceSchema>;

export const goalViewSchema = z.object({
  id: z.string(),
  kind: z.enum(GOAL_KINDS),
  origin: z.enum(ORIGINS),
  title: z.string(),
  why: z.string(),
  /** The time that `why` speaks of. */
  datedAt: time,
  /** Set when it asks for a reminder that will not come, or not on time: why, and what to do. */
  warning: z.string().nullable(),
  source,
  status: z.enum(['active', 'waiting', 'blocked', 'lapsed', ...CHOSEN_STATUSES]),
  /** Whether setting it to `open` would bring it back. */
  canReopen: z.boolean(),
  dueAt: time.nullable(),
  /** The sum of each factor's weight times its value. */
  score: z.number(),
  factors: z.array(z.object({ name: z.enum(FACTORS), weight: z.number(), value: z.number(), reason: z.string() })),
  plan: z.object({ manner: z.enum(MANNERS), steps: z.array(z.string()), next: z.number() }),
  ruling: z.object({ verdict: z.enum(VERDICTS), reason: z.string() }),
});
export type GoalView = z.infer<typeof goalViewSchema>;

export const CONSENT_ANSWERS = ['allow', 'ask', 'block'] as const;
export type ConsentAnswer = (typeof CONSENT_ANSWERS)[number];

export const consentViewSchema = z.object({
  subject: z.enum(SUBJECTS),
  answer: z.enum(CONSENT_ANSWERS),
  /** When it was given, and in which message if in the chat. */
  at: time.nullable(),
  source,
});
export type ConsentView = z.infer<typeof consentViewSchema>;

export const agendaViewSchema = z.object({
  stressed: z.boolean(),
  /** Active ones first, in the arbiter's order; then waiting, blocked and closed ones. */
  goals: z.array(goalViewSchema),
  consents: z.array(consentViewSchema),
});
export type AgendaView = z.infer<typeof agendaViewSchema>;

export const checkInNoteSchema = z.object({
  /** Null once what it was about has been forgotten. */
  reason: z.string().nullable(),
  outcome: z.enum(['waiting', 'answered', 'dismissed']),
});
export type CheckInNote = z.infer<typeof checkInNoteSchema>;

export const checkInStatusSchema = z.object({
  settings: checkInSettingsSchema,
  /** What would stop a check-in now. */
  heldBy: z.enum(GATES).nullable(),
  /** The least time between two, which dismissals lengthen. */
  spacingMs: z.number(),
  unanswered: source,
});
export type CheckInStatus = z.infer<typeof checkInStatusSchema>;
