import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import type { JsonSchema } from '../../../models/chat/language-model.ts';
import { packagePath } from '../../../platform/locations.ts';
import { excerpt } from '../../../platform/text.ts';
import { validate } from '../../../platform/validate.ts';
import { validateEitherCase } from '../either-case.ts';
import { Environment, type EnvironmentOptions, type EvalResult, type Task } from '../environment.ts';
import { Random } from '../random.ts';
import type { Action, Difficulty, Rules } from '../shapes.ts';

export const EPISODE_TASKS = 10;

interface About {
  description: string;
  instructions: string;
  exampleAction: Action;
}

interface Definition<OwnTask, OwnAction> extends About {
  hasLabels?: boolean;
  /** An action's shape. One that has it but is no valid choice is the grader's to refuse. */
  action: z.ZodType<OwnAction>;
  /** At least an episode's worth, all different. */
  tasks(difficulty: Difficulty, random: Random): OwnTask[];
  observe(task: OwnTask): { prompt: string } & Record<string, unknown>;
  actionFields(task: OwnTask): Record<string, JsonSchema>;
  solution(task: OwnTask): Action;
  grade(action: OwnAction, task: OwnTask): EvalResult;
}

export interface Domain extends About {
  open(difficulty: Difficulty, options: EnvironmentOptions): Environment;
}

export function defineDomain<OwnTask extends Task, OwnAction>(definition: Definition<OwnTask, OwnAction>): Domain {
  const { description, instructions, exampleAction } = definition;
  const open = (difficulty: Difficulty, options: EnvironmentOptions) =>
    new (class extends Environment<OwnTask> {
      protected setup(): void {
        this.hasLabels = definition.hasLabels ?? false;
      }

      protected generateTasks(bySeed: Random): OwnTask[] {
        // The lists are laid out alike, so the same draws would give every difficulty the same answers.
        const random = new Random(`${difficulty} ${bySeed.integer(0, 2 ** 31)}`);
        return random.shuffle(definition.tasks(difficulty, random)).slice(0, EPISODE_TASKS);
      }

      protected evaluate(given: Action, task: OwnTask): EvalResult {
        const action = validateEitherCase(definition.action, given, { name: 'The action', code: 'INVALID_ACTION' });
        return definition.grade(action, task);
      }

      protected override solution(task: OwnTask): Action {
        return definition.solution(task);
      }

      protected observe(task: OwnTask): Record<string, unknown> {
        return structuredClone(definition.observe(task));
      }

      override rules(): Rules {
        const task = this.tasks[this.currentStep];
        return { instructions, difficulty, actionFields: task && definition.actionFields(task) };
      }
    })(options);
  return { description, instructions, exampleAction, open };
}

/** The tasks in `gym-tasks/<name>.jsonl`, one a line. Their order decides what a seed gives. */
export function readTasks<Schema extends z.ZodType>(name: string, schema: Schema): z.output<Schema>[] {
  const path = packagePath('gym-tasks', `${name}.jsonl`);
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  return lines.map((line, index) => validate(schema, JSON.parse(line), { name: `Line ${index + 1} of ${path}` }));
}

/** Saved memories know a task by a hash of this text, so its layout must not change. */
export const taskId = (fields: string[], lines: string[]): string => [fields.join(' | '), ...lines].join('\n');

export const oneOf = (options: readonly string[]): JsonSchema => ({ type: 'string', enum: [...options] });

/** The option that `given` names, in any case and with spaces for underscores. */
export function chosenFrom<Option extends string>(options: readonly Option[], given: string): Option | undefined {
  const plain = (text: string) => text.trim().toLowerCase().replace(/[ -]/g, '_');
  return options.find((option) => plain(option) === plain(given));
}

export function notAnOption(given: string, options: readonly string[]): EvalResult {
  return { baseScore: 0, reason: `"${excerpt(given, 60)}" is not one of ${options.toSorted().join(', ')}.` };
}
