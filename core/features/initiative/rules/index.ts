export type { Manner } from './arbiter.ts';
export type { CheckInSettings } from './check-in-gates.ts';
export type { Goal } from './goal.ts';
export { type ReminderObstacle, WARNINGS } from './reminder-obstacles.ts';
export { retitled, type Steering, steeringTraceSchema, traceOf } from './steering.ts';
