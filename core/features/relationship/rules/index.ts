export { APPRAISAL_MODES, type AppraisalMode } from './appraisal.ts';
export { styleWishes } from './descriptors.ts';
export { type Correction, correctionSchema, type LedgerEntry } from './entries.ts';
export { applyEntry } from './fold.ts';
export { messageEntry } from './message-entry.ts';
export { expressed, type MoodStep, moodAfter } from './mood.ts';
export type { RelationshipSteps } from './relate.ts';
export { dutiesOf, firstState, type MindState, tierIn } from './state.ts';
export { rankOf, TIERS, type Tier } from './trust.ts';
