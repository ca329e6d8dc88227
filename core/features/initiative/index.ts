export type { Unasked } from './context.ts';
export { Initiative } from './initiative.ts';
export * from './rules/index.ts';
export {
  type CheckInStatus,
  type ConsentAnswer,
  type ConsentView,
  checkInNoteSchema,
  checkInStatusSchema,
  consentViewSchema,
  type GoalChoice,
  type GoalNote,
  type GoalView,
  goalNoteSchema,
  goalViewSchema,
  type Schedule,
} from './views.ts';
