import { hash } from 'node:crypto';
import { z } from 'zod';
import { RapportError } from '../../platform/errors.ts';
import { excerpt } from '../../platform/text.ts';
import { validate } from '../../platform/validate.ts';
import { validateEitherCase } from './either-case.ts';
import { Memory } from './memory.ts';
import { freshSeed, Random, seedSchema } from './random.ts';
import { type Reflection, reflectOn } from './reflection.ts';
import { Monitor, rewardFor, type StructuredReward } from './reward.ts';
import type { Action, EpisodeStats, Observation, ProposalFeedback, Rules, StepResult } from './shapes.ts';
import { scoresOf, stepResult } from './shapes.ts';

const METHODS = ['setup', 'generateTasks', 'evaluate', 'observe'] as const;
const LONGEST_REMEMBERED_ANSWER = 120;

export interface EnvironmentOptions {
  /** The first episode's seed. Each later one takes the next number. */
  seed?: number;
  memory?: Memory;
  now?: () => Date;
  /** Anything else is for `setup`. */
  [option: string]: unknown;
}

export interface Task {
  /** Tells a task that comes again. Without it, tasks with the same fields are the same task. */
  id?: string | number;
  category?: string;
}

export interface EvalResult {
  /** From 0 to 1. */
  baseScore: number;
  /** It follows from `baseScore`: only 1 is correct. */
  correct?: boolean;
  /** In place of the task's. */
  category?: string;
  reason?: string;
  /** The answer in a form that is the same whenever it is given. By default, the action's values. */
  predicted?: string;
}

const optionsSchema = z.object({
  seed: seedSchema.default(freshSeed),
  memory: z.instanceof(Memory, { error: 'must be a Memory' }).default(() => new Memory()),
  now: z.custom<() => Date>((now) => typeof now === 'function', 'must be a function that returns a Date').optional(),
});
const tasksSchema = z.array(z.object({ category: z.string().optional() })).min(1);
const actionSchema = z.looseObject({ confidence: z.number().min(0).max(1).nullish() });
const resultSchema = z.object({
  baseScore: z.number().min(0).max(1),
  category: z.string().optional(),
  reason: z.string().optional(),
  predicted: z.string().optional(),
});

interface Grade extends Omit<EvalResult, 'predicted'> {
  predicted: string | null;
  confidence?: number;
}

interface Turn<OwnTask> {
  task: OwnTask;
  taskId: string;
  category: string;
  reflection: Reflection;
  observedAt: number;
  proposal?: Grade;
}

/** Extend it and write the four abstract methods. Memory, reflection, proposals and rewards come with it. */
export abstract class Environment<OwnTask extends Task = Task> {
  readonly memory: Memory;
  protected tasks: OwnTask[] = [];
  protected currentStep = 0;
  /** Whether an answer is a label that means the same in another task, and so is worth passing on. */
  protected hasLabels = true;
  readonly #options: EnvironmentOptions;
  readonly #now: () => Date;
  readonly #monitor = new Monitor();
  #seed: number;
  #episode = 0;
  #rewards: StructuredReward[] = [];
  #turn: Turn<OwnTask> | undefined;

  constructor(options: EnvironmentOptions = {}) {
    const missing = METHODS.filter((name) => typeof this[name] !== 'function').join(', ');
    if (missing) {
      throw new RapportError('INVALID_ARGUMENT', `An environment needs ${METHODS.join(', ')}. Add ${missing}.`);
    }
    const { seed, memory, now } = validateEitherCase(optionsSchema, options, { name: 'options' });
    this.memory = memory;
    this.#options = options;
    this.#now = now ?? (() => new Date());
    this.#seed = seed;
  }

  /** Runs at the first reset, when the subclass's own fields exist. */
  protected abstract setup(options: EnvironmentOptions): void;
  /** One episode. Draw from `random`, so that a seed repeats it. */
  protected abstract generateTasks(random: Random): OwnTask[];
  /** It also grades proposals, so it must change nothing. What it throws costs no step. */
  protected abstract evaluate(action: Action, task: OwnTask): EvalResult;
  /** What the agent sees of a task. Leave the answer out. */
  protected abstract observe(task: OwnTask): Record<string, unknown>;

  /** A correct action, which is told only once the task is over. */
  protected solution?(task: OwnTask): Action;

  rules(): Rules {
    return { instructions: 'Solve the task.' };
  }

  /** Begins an episode. Memory stays. */
  reset(options: { seed?: number } = {}): Observation {
    const next = this.#episode === 0 ? this.#seed : this.#seed + 1;
    const { seed = next } = validateEitherCase(z.object({ seed: seedSchema.optional() }), options, { name: 'options' });
    if (this.#episode === 0) this.setup(this.#options);
    const tasks = this.generateTasks(new Random(seed));
    validate(tasksSchema, tasks, { name: 'The list from generateTasks' });
    this.tasks = tasks;
    this.currentStep = 0;
    this.#seed = seed;
    this.#episode += 1;
    this.#rewards = [];
    this.#monitor.missesInARow = 0;
    return this.#present(tasks[0] as OwnTask);
  }

  /** Grades an action and moves on. After a proposal it counts as the revision. */
  step(action: Action): StepResult {
    const turn = this.#openTurn();
    return this.#settle(turn, this.#grade(action, turn));
  }

  /** Tries an action without being graded. The feedback does not say whether it is right. */
  propose(action: Action): ProposalFeedback {
    const turn = this.#openTurn();
    if (turn.proposal) {
      throw new RapportError('ALREADY_PROPOSED', 'This step already has its one proposal. Call revise to answer.');
    }
    turn.proposal = this.#grade(action, turn);
    const { reflectionHint, confidenceEstimate } = turn.reflection;
    return { reflectionHint, confidenceEstimate };
  }

  revise(action: Action): StepResult {
    if (this.#openTurn().proposal) return this.step(action);
    throw new RapportError('NO_PROPOSAL', 'There is no proposal to revise. Call propose first, or answer with step.');
  }

  /** Gives a task up for a score of 0. */
  forfeit(reason = 'No answer was given.'): StepResult {
    return this.#settle(this.#openTurn(), { baseScore: 0, predicted: null, reason });
  }

  episodeStats(): EpisodeStats {
    const done = this.#episode > 0 && !this.#turn;
    return {
      episode: this.#episode,
      seed: this.#seed,
      ...scoresOf(this.#rewards),
      done,
      monitor: this.#monitor.status,
    };
  }

  #openTurn(): Turn<OwnTask> {
    if (this.#turn) return this.#turn;
    if (this.#episode === 0) throw new RapportError('NOT_STARTED', 'No episode has begun. Call reset first.');
    throw new RapportError('EPISODE_OVER', 'The episode is over. Call reset to begin another.');
  }

  #present(task: OwnTask): Observation {
    const taskId = hash('sha256', JSON.stringify(task.id ?? task)).slice(0, 16);
    const { category = 'general' } = task;
    const reflection = reflectOn(this.memory.recall(category, taskId), this.hasLabels);
    this.#turn = { task, taskId, category, reflection, observedAt: Number(this.#now()) };
    const { memoryContext, reflectionHint } = reflection;
    const place = { step: this.currentStep, totalSteps: this.tasks.length };
    return { ...this.observe(task), category, ...place, memoryContext, reflectionHint };
  }

  #grade(action: Action, { task }: Turn<OwnTask>): Grade {
    const { confidence, ...answer } = validate(actionSchema, action, { name: 'The action', code: 'INVALID_ACTION' });
    const result = validateEitherCase(resultSchema, this.evaluate(action, task), { name: 'The result of evaluate' });
    const values = Object.values(answer).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)));
    const predicted = excerpt(result.predicted ?? values.join(', '), LONGEST_REMEMBERED_ANSWER);
    return { ...result, predicted, confidence: confidence ?? undefined };
  }

  #settle({ taskId, reflection, proposal, observedAt, ...turn }: Turn<OwnTask>, grade: Grade): StepResult {
    const { baseScore, predicted, confidence, category = turn.category } = grade;
    const correct = baseScore === 1;
    const earlier = this.memory.recall(category);
    this.memory.record({ taskId, category, predicted, correct });
    this.#monitor.record(correct);
    const reward = rewardFor({
      baseScore,
      confidence,
      hasEarlierSuccess: earlier.some((outcome) => outcome.correct),
      isNewCategory: earlier.length === 0,
      followedHint: reflection.warnedAgainst !== null && predicted !== reflection.warnedAgainst,
      proposedWrongly: proposal !== undefined && proposal.baseScore < 1,
      missesInARow: this.#monitor.missesInARow,
      seconds: (Number(this.#now()) - observedAt) / 1_000,
    });
    this.#rewards.push(reward);
    this.#turn = undefined;
    const next = this.tasks[++this.currentStep];
    const reason = grade.reason ?? (correct ? 'Correct.' : 'Not the right answer.');
    const expected = this.solution?.(turn.task) ?? null;
    const info = { correct, category, reason, expected, monitor: this.#monitor.status };
    return stepResult({ observation: next ? this.#present(next) : null, reward, done: !next, truncated: false, info });
  }
}
