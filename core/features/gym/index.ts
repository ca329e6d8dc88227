export { RapportError } from '../../platform/errors.ts';
export type { GymAgent } from './agents/agent.ts';
export { RandomAgent } from './agents/agent.ts';
export { type ModelAgent, type ModelAgentOptions, openModelAgent } from './agents/model-agent.ts';
export type { CompanionObservation } from './companion/environment.ts';
export type { CompanionPlayer, CompanionReply } from './companion/figures.ts';
export type { EnvironmentOptions, EvalResult, Task } from './environment.ts';
export { Environment, Environment as CogniCoreEnv } from './environment.ts';
export { Memory, type Outcome } from './memory.ts';
export type { Random } from './random.ts';
export { info, list, type MakeOptions, make } from './registry.ts';
export type { MonitorStatus, StructuredReward } from './reward.ts';
export { type RunOptions, type RunReport, run } from './run.ts';
export type {
  Action,
  Difficulty,
  EnvironmentInfo,
  EpisodeStats,
  Observation,
  ProposalFeedback,
  Rules,
  StepResult,
  TaskRecord,
} from './shapes.ts';
