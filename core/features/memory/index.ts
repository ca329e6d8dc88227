export type { ForgottenWording } from './context.ts';
export { MAX_FACT_LENGTH } from './facts.ts';
export { type Memory, openMemory } from './open-memory.ts';
export type { Recalled, RecallOptions, RecallRequest } from './recall.ts';
export type { HeardRequest, OpenGoal, RequestTaker } from './requests.ts';
export * from './rules/index.ts';
export { DRAFT_PREFIX } from './sql/mentions.ts';
export { guestFactCheck } from './sql/statements.ts';
export {
  episodeSchema,
  type Fact,
  type FactSource,
  factSchema,
  type Mention,
  memorySchema,
  memoryStatusSchema,
  mentionSchema,
  sourceSchema,
  type Thread,
  threadSchema,
} from './views.ts';
