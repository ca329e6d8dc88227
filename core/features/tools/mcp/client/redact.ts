import type { SecretValues } from '../config/secret-values.ts';

/** Shorter values, such as `1`, `true` and `debug`, are no secret and stand in all kinds of text. */
const LEAST_CHARACTERS = 6;

/** The ways in which a value may come back: whole, a line at a time, without "Bearer", or escaped for JSON or a URL. */
function formsOf(value: string): string[] {
  const parts = [value, ...value.split(/\r?\n/), value.replace(/^(bearer|basic|token) +/i, '')];
  return parts
    .map((part) => part.trim().toWellFormed())
    .filter((part) => part.length >= LEAST_CHARACTERS)
    .flatMap((part) => [part, JSON.stringify(part).slice(1, -1), encodeURIComponent(part)]);
}

/** Returns a function that puts `[NAME]` wherever a server has repeated one of its secret values. */
export function redactor(values: SecretValues): (text: string) => string {
  const names = new Map(Object.entries(values).flatMap(([name, value]) => formsOf(value).map((form) => [form, name])));
  const longestFirst = [...names].sort(([left], [right]) => right.length - left.length);
  return (text) => longestFirst.reduce((hidden, [form, name]) => hidden.replaceAll(form, () => `[${name}]`), text);
}
