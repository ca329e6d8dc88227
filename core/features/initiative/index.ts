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
  type GoalView,
  goalViewSchema,
} from './views.ts';
