import { z } from 'zod';
import { cancelled, toRapportError } from '../../platform/errors.ts';
import { mean } from '../../platform/numbers.ts';
import { validate } from '../../platform/validate.ts';
import { type GymAgent, promptOf } from './agents/agent.ts';
import type { Environment } from './environment.ts';
import type { Action, EpisodeStats, Observation, Scores, StepResult, TaskRecord } from './shapes.ts';
import { scoresOf } from './shapes.ts';

export interface RunOptions {
  episodes?: number;
  signal?: AbortSignal;
  onTask?: (record: TaskRecord) => void;
}

export interface RunReport extends Scores {
  secondsPerTask: number;
  episodeStats: EpisodeStats[];
}

/** An agent gets no second try, so what would be an error for a program is a score of 0. */
function submit(environment: Environment, action: Action | string): StepResult {
  if (typeof action === 'string') return environment.forfeit('The answer could not be read: it holds no JSON object.');
  try {
    return environment.step(action);
  } catch (error) {
    const { code, message } = toRapportError(error);
    if (code !== 'INVALID_ACTION') throw error;
    return environment.forfeit(`The answer could not be read: ${message}`);
  }
}

/** Plays whole episodes. What the agent throws ends the run, and is never turned into a score. */
export async function run(environment: Environment, agent: GymAgent, options: RunOptions = {}): Promise<RunReport> {
  const { signal, onTask } = options;
  const { episodes } = validate(z.object({ episodes: z.int().min(1).default(1) }), options, { name: 'options' });
  const graded: Pick<TaskRecord, 'reward' | 'seconds'>[] = [];
  const episodeStats: EpisodeStats[] = [];
  while (episodeStats.length < episodes) {
    let observation: Observation | null = environment.reset();
    while (observation) {
      if (signal?.aborted) throw cancelled();
      const startedAt = performance.now();
      const action: Action | string = await agent.act(observation, environment.rules(), signal);
      const seconds = (performance.now() - startedAt) / 1_000;
      const { observation: next, reward, info }: StepResult = submit(environment, action);
      const given = typeof action === 'string' ? action : JSON.stringify(action);
      graded.push({ reward, seconds });
      const { reflectionHint } = observation;
      onTask?.({ ...info, prompt: promptOf(observation), reflectionHint, given, reward, seconds });
      observation = next;
    }
    episodeStats.push(environment.episodeStats());
    // An agent that never waits would otherwise keep a signal from arriving.
    await new Promise(setImmediate);
  }
  const secondsPerTask = mean(graded.map(({ seconds }) => seconds));
  return { ...scoresOf(graded.map(({ reward }) => reward)), secondsPerTask, episodeStats };
}
