import { z } from 'zod';
import { LONGEST_GOAL } from '../../language/intentions.ts';
import { recurrenceSchema } from '../../language/repeating.ts';
import { SUBJECTS } from '../../language/subjects.ts';
import { MANNERS } from './rules/arbiter.ts';
import { checkInSettingsSchema, GATES } from './rules/check-in-gates.ts';
import { FACTORS } from './rules/factors.ts';
import { CHOSEN_STATUSES, GOAL_KINDS, ORIGINS } from './rules/goal.ts';
import { VERDICTS } from './rules/policy.ts';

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
  /** For a reminder that repeats, its next time. */
  dueAt: time.nullable(),
  repeats: recurrenceSchema.nullable(),
  /** The sum of each factor's weight times its value. */
  score: z.number(),
  factors: z.array(z.object({ name: z.enum(FACTORS), weight: z.number(), value: z.number(), reason: z.string() })),
  plan: z.object({ manner: z.enum(MANNERS), steps: z.array(z.string()), next: z.number() }),
  ruling: z.object({ verdict: z.enum(VERDICTS), reason: z.string() }),
});
export type GoalView = z.infer<typeof goalViewSchema>;

/** When a reminder comes first, and how it repeats. */
export const scheduleSchema = z.object({
  dueAt: z.iso.datetime({ offset: true }),
  repeats: recurrenceSchema.nullable().optional(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** What a message did to a goal. */
export const goalNoteSchema = goalViewSchema
  .pick({ id: true, kind: true, title: true, dueAt: true, repeats: true })
  .extend({
    change: z.enum(['set', 'finished', 'cancelled']),
    isOpen: z.boolean(),
    /** Whether it asks for a reminder at no time that was understood. */
    lacksTime: z.boolean(),
  });
export type GoalNote = z.infer<typeof goalNoteSchema>;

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
  isReminder: z.boolean(),
  /** Whether a reminder came well after its time, as when the app was closed. */
  isLate: z.boolean(),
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
