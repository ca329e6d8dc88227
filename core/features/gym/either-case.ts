import type { z } from 'zod';
import type { ErrorCode } from '../../platform/errors.ts';
import { toCamel } from '../../platform/text.ts';
import { validate } from '../../platform/validate.ts';

/** Parses a flat object whose fields are in camelCase or snake_case. A null counts as left out. */
export function validateEitherCase<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  naming: { name: string; code?: ErrorCode },
): z.output<Schema> {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return validate(schema, input, naming);
  const fields = Object.entries(input).filter(([, value]) => value !== null);
  const spellOne = (part: PropertyKey) => fields.find(([name]) => toCamel(name) === part)?.[0] ?? String(part);
  const inCamelCase = Object.fromEntries(fields.map(([name, value]) => [toCamel(name), value]));
  return validate(schema, inCamelCase, { ...naming, spell: (path) => path.map(spellOne).join('.') });
}
