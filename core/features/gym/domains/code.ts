import { z } from 'zod';
import { DIFFICULTIES } from '../shapes.ts';
import { chosenFrom, defineDomain, notAnOption, oneOf, readTasks, taskId } from './domain.ts';

const FIX_TYPES = ['off_by_one', 'wrong_operator', 'wrong_name', 'security_vulnerability'];
/** Model-labelled. A difficulty has each pair of line and fix type exactly once. */
const TASKS = readTasks(
  'code',
  z
    .object({
      difficulty: z.enum(DIFFICULTIES),
      category: z.string(),
      fixType: z.enum(FIX_TYPES),
      goal: z.string(),
      lines: z.array(z.string()),
      bugLine: z.int().min(1),
      fix: z.string(),
    })
    .refine(({ lines, bugLine }) => bugLine <= lines.length, 'has no such bugLine'),
);
const RIGHT_LINE_SCORE = 0.5;

export const code = defineDomain({
  description: 'Find the faulty line of a Python script, and name the kind of fault.',
  instructions: `Exactly one line of the Python script is faulty. Its inputs and imports are given. Give the line's number as "bugLine", and its "fixType".
off_by_one: a bound, an index or a count is one too high or too low.
wrong_operator: an operator has to be another.
wrong_name: it uses the wrong variable, function or method.
security_vulnerability: it works, but lets an attacker in or gives a secret away.`,
  exampleAction: { bugLine: 4, fixType: 'security_vulnerability' },
  action: z.object({ bugLine: z.number(), fixType: z.string() }),
  tasks: (difficulty, random) =>
    TASKS.filter((task) => task.difficulty === difficulty).map((task) => ({
      ...task,
      id: taskId(
        [task.fixType, task.category, task.goal],
        task.lines.map((line, index) => (index + 1 === task.bugLine ? `${line}  # fix: ${task.fix}` : line)),
      ),
      options: random.shuffle(FIX_TYPES),
    })),
  observe({ goal, lines, options }) {
    const numbered = lines.map((line, index) => `${index + 1}  ${line}`).join('\n');
    const prompt = `${goal}\n\n${numbered}\n\nFix types: ${options.join(', ')}`;
    return { prompt, goal, code: lines.join('\n'), options };
  },
  actionFields: ({ lines, options }) => ({
    bugLine: { type: 'integer', enum: lines.map((_, index) => index + 1) },
    fixType: oneOf(options),
  }),
  solution: ({ bugLine, fixType }) => ({ bugLine, fixType }),
  grade(action, { lines, bugLine, fixType, fix }) {
    const named = chosenFrom(FIX_TYPES, action.fixType);
    if (!named) return notAnOption(action.fixType, FIX_TYPES);
    const predicted = `line ${action.bugLine}, ${named}`;
    if (lines[action.bugLine - 1] === undefined) {
      return { baseScore: 0, predicted, reason: `There is no line ${action.bugLine}: the script has ${lines.length}.` };
    }
    const scoreOnRightLine = named === fixType ? 1 : RIGHT_LINE_SCORE;
    const reason = `Line ${bugLine} has the fault (${fixType}). It should be: ${fix}`;
    return { baseScore: action.bugLine === bugLine ? scoreOnRightLine : 0, predicted, reason };
  },
});
