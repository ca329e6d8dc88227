import type { z } from 'zod';
import { type ErrorCode, type FieldProblem, RapportError } from './errors.ts';

const LENGTH_UNITS: Record<string, string> = { string: ' characters long', array: ' items long' };
const ZOD_WORDING = /^(Invalid|Too big|Too small|Unrecognized)\b/;

/** Words that read after a field's name: "volatility must be at most 2". A message that a schema gives is kept. */
function describe(issue: z.core.$ZodIssue): string {
  if (!ZOD_WORDING.test(issue.message)) return issue.message;
  switch (issue.code) {
    case 'invalid_type':
      if (issue.message.endsWith('undefined')) return 'is required';
      return `must be ${issue.expected === 'int' ? 'a whole number' : `of type ${issue.expected}`}`;
    case 'too_big':
      return `must be at most ${issue.maximum}${LENGTH_UNITS[issue.origin] ?? ''}`;
    case 'too_small':
      if (issue.origin in LENGTH_UNITS && issue.minimum === 1) return 'must not be empty';
      return `must be ${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}${LENGTH_UNITS[issue.origin] ?? ''}`;
    case 'invalid_value':
      return `must be one of ${issue.values.map(String).join(', ')}`;
    case 'invalid_format':
      return `must be a valid ${issue.format}`;
    case 'unrecognized_keys':
      return `has no field called ${issue.keys.join(' or ')}`;
    default:
      return `is not valid (${issue.message})`;
  }
}

interface Naming {
  /** What to call the value itself when the problem is not in one of its fields. */
  name?: string;
  code?: ErrorCode;
  /** Spells a path as the input did, for schemas that accept several spellings. */
  spell?: (path: PropertyKey[]) => string;
}

/** One error that names every bad field. */
export function invalid(
  issues: readonly z.core.$ZodIssue[],
  { name = 'The input', code = 'INVALID_ARGUMENT', spell = (path) => path.join('.') }: Naming = {},
): RapportError {
  const fields: FieldProblem[] = issues.map((issue) => ({
    field: spell(issue.path) || name,
    message: describe(issue),
  }));
  return new RapportError(code, `${fields.map(({ field, message }) => `${field} ${message}`).join('; ')}.`, { fields });
}

/** Parses input at an edge, or throws. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown, naming?: Naming): z.output<Schema> {
  const result = schema.safeParse(input);
  if (!result.success) throw invalid(result.error.issues, naming);
  return result.data;
}

export const MAX_MESSAGE_CHARACTERS = 32_000;

/** Refuses what cannot be a message. A character is a code point, so an emoji counts once. */
export function checkMessage(text: unknown): string {
  if (typeof text !== 'string') throw new RapportError('INVALID_ARGUMENT', 'The message must be text.');
  if (text.trim() === '') throw new RapportError('INVALID_ARGUMENT', 'The message is empty. Write something first.');
  const length = text.length > MAX_MESSAGE_CHARACTERS ? text.replace(/[\u{10000}-\u{10ffff}]/gu, '.').length : 0;
  if (length > MAX_MESSAGE_CHARACTERS) {
    const [actual, limit] = [length, MAX_MESSAGE_CHARACTERS].map((count) => count.toLocaleString('en'));
    throw new RapportError(
      'TOO_LARGE',
      `The message has ${actual} characters and the limit is ${limit}. Shorten it, or send it in parts.`,
    );
  }
  return text;
}
