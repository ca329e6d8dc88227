import { hash } from 'node:crypto';
import { z } from 'zod';
import { toCamel } from '../../platform/text.ts';
import { validate } from '../../platform/validate.ts';
import { builtInPersona } from './built-in/index.ts';
import {
  type BackstoryMemory,
  backstoryMemorySchema,
  cardlessPersonaSchema,
  type Persona,
  personaSchema,
} from './rules/persona.ts';

/** No field of a persona lies deeper than this. */
const DEEPEST_FIELD = 4;

const toSnake = (name: string) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** Renames fields to camelCase and drops nulls, noting in `spellings` how each name was written. */
function normalise(value: unknown, spellings: Map<string, string>, depth = 0): unknown {
  if (typeof value !== 'object' || value === null || depth > DEEPEST_FIELD) return value;
  if (Array.isArray(value)) return value.map((item) => normalise(item, spellings, depth + 1));
  const fields = Object.entries(value).flatMap(([name, field]) => {
    spellings.set(toCamel(name), name);
    return field === null ? [] : [[toCamel(name), normalise(field, spellings, depth + 1)]];
  });
  return Object.fromEntries(fields);
}

/** Is told of each field that was mended. Where there is one, a slip is mended instead of refused. */
export type OnRepair = (field: string, repair: string) => void;

/** What a value of the wrong type plainly means: a number in quotes, or one item where a list belongs. */
function mended(value: unknown, expected: string): [value: unknown, repair: string] | undefined {
  if (expected === 'string' && typeof value === 'number') return [String(value), 'A number was read as text'];
  if (typeof value !== 'string') return undefined;
  if (expected === 'array') return [value.trim() ? [value] : [], 'Text was read as a list of one'];
  const isNumber = expected === 'number' && /^\s*-?(?:\d+|\d*\.\d+)\s*$/.test(value);
  return isNumber ? [Number(value), 'Text was read as a number'] : undefined;
}

function mend(root: unknown, issue: z.core.$ZodIssue): string | undefined {
  const fieldOf = (holder: unknown, name: PropertyKey): unknown => Reflect.get(Object(holder), name);
  const holder = issue.path.slice(0, -1).reduce(fieldOf, root);
  const name = issue.path.at(-1);
  if (issue.code !== 'invalid_type' || name === undefined) return undefined;
  const [value, repair] = mended(fieldOf(holder, name), issue.expected) ?? [];
  if (repair) Reflect.set(Object(holder), name, value);
  return repair;
}

function parseEitherCase<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
  name: string,
  onRepair?: OnRepair,
): z.output<Schema> {
  const spellings = new Map<string, string>();
  const normalised = normalise(input, spellings);
  const usesSnakeCase = [...spellings].some(([camel, written]) => camel !== written);
  const spellOne = (field: string) => spellings.get(field) ?? (usesSnakeCase ? toSnake(field) : field);
  const spell = (path: PropertyKey[]) => path.map(String).map(spellOne).join('.');
  for (const issue of (onRepair && schema.safeParse(normalised).error?.issues) ?? []) {
    const repair = mend(normalised, issue);
    if (repair) onRepair?.(spell(issue.path), repair);
  }
  return validate(schema, normalised, { name, code: 'INVALID_PERSONA', spell });
}

/** The start of a key, short enough to take a number or a suffix. */
export const stemOfKey = (key: string): string => key.slice(0, 90).replace(/\p{Surrogate}$/u, '');

/** "The Night Baker" gives THE_NIGHT_BAKER. A name never takes over a built-in persona's key. */
export function keyFromName(name: string): string {
  const words = name
    .normalize('NFC')
    .toUpperCase()
    .match(/[\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu);
  const hasTellingSymbols = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\s.,:!?'’"()_-]/u.test(name);
  // Without this, "C++ Tutor" and "C# Tutor" would be one persona with one memory.
  const suffix = hasTellingSymbols ? `_${hash('sha256', name).slice(0, 4).toUpperCase()}` : '';
  const key = stemOfKey(words?.join('_') ?? 'PERSONA') + suffix;
  return builtInPersona(key) ? `${key}_CUSTOM` : key;
}

/** Reads a persona written in camelCase or snake_case. An error spells each field as the input does. */
export function parsePersona(input: unknown): Persona {
  return parseMendingPersona(input, undefined);
}

/** The same for a file, whose plain slips are mended. */
export function parseMendingPersona(input: unknown, onRepair: OnRepair | undefined): Persona {
  const hasCard = typeof input === 'object' && input !== null && 'card' in input && Boolean(input.card);
  const persona = parseEitherCase(hasCard ? personaSchema : cardlessPersonaSchema, input, 'persona', onRepair);
  return { ...persona, key: persona.key ?? keyFromName(persona.name) };
}

/** Reads a list of `{ memory_text, tags }`. */
export function parseBackstory(input: unknown, onRepair?: OnRepair): BackstoryMemory[] {
  return parseEitherCase(z.array(backstoryMemorySchema), input, 'backstory', onRepair);
}
