import { Environment } from '../../core/features/gym/index.ts';

/** The hidden answer to the task in hand, read from a twin that gives up every task. */
export function solutionsOf(twin: Environment) {
  return Array.from({ length: twin.reset().totalSteps }, () => twin.forfeit().info.expected);
}

/** A custom environment whose tasks are `[category, answer]`, answered with `{ answer }`. */
export class Quiz extends Environment {
  questions = [];

  setup({ tasks }) {
    this.questions = tasks.map(([category, answer], id) => ({ id, category, answer }));
  }

  generateTasks() {
    return this.questions;
  }

  evaluate(action, task) {
    return { baseScore: action.answer === task.answer ? 1 : action.answer === 'near' ? 0.5 : 0 };
  }

  observe(task) {
    return { question: `Question ${task.id}` };
  }
}
