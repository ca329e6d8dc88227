import type { Action, Observation, Rules } from '../shapes.ts';

export interface GymAgent {
  /** Text stands for an answer that could not be made into an action. */
  act(observation: Observation, rules: Rules, signal?: AbortSignal): Action | string | Promise<Action | string>;
}

/** The task in words: the observation's `prompt`, or else the environment's own fields as JSON. */
export function promptOf({ category, step, totalSteps, memoryContext, reflectionHint, ...own }: Observation): string {
  return typeof own.prompt === 'string' ? own.prompt : JSON.stringify(own);
}
