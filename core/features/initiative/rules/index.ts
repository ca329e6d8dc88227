export type { Manner } from './arbiter.ts';
export type { CheckInSettings } from './check-in-gates.ts';
export type { Goal } from './goal.ts';
export { intentionsIn } from './intentions.ts';
export { type ReminderObstacle, WARNINGS } from './reminder-obstacles.ts';
export { retitled, type Steering, steeringTraceSchema, traceOf } from './steering.ts';
export { type Consents, SUBJECT_NAMES, SUBJECTS, type Subject, subjectOfStory, subjectsIn } from './subjects.ts';
