import { z } from 'zod';
import { validate } from '../../../platform/validate.ts';
import type { Tool, ToolContext, ToolOutput } from '../tool.ts';

export const BUILT_IN = { kind: 'built-in', name: 'Rapport' } as const;

interface Definition<Input extends z.ZodObject> extends Pick<Tool, 'name' | 'title' | 'description' | 'unrecorded'> {
  input: Input;
  /** Given by a tool that changes something: the question that the user is asked, and whether it is always asked. */
  change?(input: z.output<Input>, context: ToolContext): { question: string; alwaysAsks?: boolean };
  run(input: z.output<Input>, context: ToolContext): ToolOutput | Promise<ToolOutput>;
}

/**
 * A tool of our own. Once the model has read text from outside, that text may be what it obeys, so from then on every
 * change asks the user first.
 */
export function builtIn<Input extends z.ZodObject>({ input, change, run, ...named }: Definition<Input>): Tool {
  const { $schema: _dialect, ...parameters } = z.toJSONSchema(input, { io: 'input' });
  return {
    ...named,
    parameters,
    origin: BUILT_IN,
    consent(given, context, hasReadOutside) {
      const asked = change?.(validate(input, given), context);
      return asked && (asked.alwaysAsks || hasReadOutside) ? { isStanding: false, question: asked.question } : null;
    },
    run: async (given, context) => run(validate(input, given), context),
  };
}

export const counted = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
