export type { Manner } from './arbiter.ts';
export type { CheckInSettings } from './check-in-gates.ts';
export { intentionsIn } from './intentions.ts';
export { type ReminderObstacle, WARNINGS } from './reminder-obstacles.ts';
export { retitled, type Steering, steeringTraceSchema, traceOf } from './steering.ts';
export { SUBJECT_NAMES, SUBJECTS, type Subject } from './subjects.ts';
