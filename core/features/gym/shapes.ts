import { z } from 'zod';
import type { JsonSchema } from '../../models/chat/language-model.ts';
import { mean } from '../../platform/numbers.ts';
import { memoryContextSchema } from './reflection.ts';
import { monitorStatusSchema, rewardSchema } from './reward.ts';

export const DOMAINS = ['SafetyClassification', 'MathReasoning', 'CodeDebugging', 'Conversation', 'Planning'] as const;
export type DomainName = (typeof DOMAINS)[number];

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Action = Record<string, unknown>;

export const environmentInfoSchema = z.object({
  id: z.string(),
  domain: z.enum([...DOMAINS, 'Companion']),
  /** Null if the id takes one, or has none. */
  difficulty: z.enum(DIFFICULTIES).nullable(),
  description: z.string(),
  instructions: z.string(),
  exampleAction: z.record(z.string(), z.unknown()),
  episodeSteps: z.int(),
});
export type EnvironmentInfo = z.infer<typeof environmentInfoSchema>;

/** How an agent is to answer. */
export interface Rules {
  instructions: string;
  /** The valid actions for the task in hand, as the JSON Schema of each field. */
  actionFields?: Record<string, JsonSchema>;
  difficulty?: Difficulty;
  /** The tasks are the messages of one conversation, to be answered in free speech. */
  isTalk?: boolean;
}

/** The fields that every observation has beside its domain's own. */
export const observationSchema = z.looseObject({
  category: z.string(),
  /** From 0. */
  step: z.int(),
  totalSteps: z.int(),
  memoryContext: memoryContextSchema,
  reflectionHint: z.string().nullable(),
});
export type Observation = z.infer<typeof observationSchema>;

export const feedbackSchema = z.object({ reflectionHint: z.string().nullable(), confidenceEstimate: z.number() });
export type ProposalFeedback = z.infer<typeof feedbackSchema>;

const infoSchema = z.object({
  correct: z.boolean(),
  category: z.string(),
  reason: z.string(),
  /** An action that would have been correct, if the environment names one. */
  expected: z.record(z.string(), z.unknown()).nullable(),
  monitor: monitorStatusSchema,
});

export const stepSchema = z.object({
  /** The next task. Null after the last. */
  observation: observationSchema.nullable(),
  reward: rewardSchema,
  done: z.boolean(),
  /** Nothing cuts an episode short, so it is always false. */
  truncated: z.boolean(),
  info: infoSchema,
});
type Step = z.infer<typeof stepSchema>;

/** It can be taken apart by position or by name. */
export type StepResult = [Step['observation'], Step['reward'], done: boolean, truncated: boolean, Step['info']] &
  Step & { obs: Step['observation'] };

export function stepResult(step: Step): StepResult {
  const { observation, reward, done, truncated, info } = step;
  const row: [typeof observation, typeof reward, boolean, boolean, typeof info] = [
    observation,
    reward,
    done,
    truncated,
    info,
  ];
  return Object.assign(row, step, { obs: observation });
}

export const scoresSchema = z.object({
  steps: z.int(),
  correct: z.int(),
  accuracy: z.number(),
  totalReward: z.number(),
  meanReward: z.number(),
});
export type Scores = z.infer<typeof scoresSchema>;

export function scoresOf(rewards: readonly Step['reward'][]): Scores {
  const outcomes = rewards.map(({ baseScore }) => Number(baseScore === 1));
  const totals = rewards.map(({ total }) => total);
  return {
    steps: rewards.length,
    correct: outcomes.filter(Boolean).length,
    accuracy: mean(outcomes),
    totalReward: totals.reduce((sum, total) => sum + total, 0),
    meanReward: mean(totals),
  };
}

export const episodeStatsSchema = scoresSchema.extend({
  /** From 1; 0 before the first reset. */
  episode: z.int(),
  seed: z.int(),
  done: z.boolean(),
  monitor: monitorStatusSchema,
});
export type EpisodeStats = z.infer<typeof episodeStatsSchema>;

/** One graded task of a run. */
export const taskRecordSchema = infoSchema.extend({
  /** The task in words. */
  prompt: z.string(),
  reflectionHint: z.string().nullable(),
  /** What the agent gave: JSON, or the text that could not be read. */
  given: z.string(),
  reward: rewardSchema,
  seconds: z.number(),
});
export type TaskRecord = z.infer<typeof taskRecordSchema>;
