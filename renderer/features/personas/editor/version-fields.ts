import type { Persona } from '../../../../core/contract.ts';
import { draftOf } from '../personas-store.ts';

const isRecord = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(value.some(isRecord) ? '\n' : ', ');
  if (isRecord(value)) return Object.values(value).map(textOf).filter(Boolean).join(' · ');
  return String(value ?? '');
}

/** Every field as text, by its dotted path. It walks the persona itself, so a new field needs no line here. */
export function fieldsOf(persona: Persona): Map<string, string> {
  const walk = (value: unknown, path: string[]): [string, string][] =>
    isRecord(value)
      ? Object.entries(value).flatMap(([name, inner]) => walk(inner, [...path, name]))
      : [[path.join('.'), textOf(value)]];
  return new Map(walk(draftOf(persona), []));
}

export function changedPaths(left: Persona, right: Persona): string[] {
  const [mine, theirs] = [fieldsOf(left), fieldsOf(right)];
  return [...new Set([...mine.keys(), ...theirs.keys()])].filter((path) => mine.get(path) !== theirs.get(path));
}
