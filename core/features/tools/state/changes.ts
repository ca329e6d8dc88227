import { z } from 'zod';
import { RapportError } from '../../../platform/errors.ts';

const MOST = { keyLength: 200, valueLength: 65_536 } as const;

export const stateSchema = z.record(z.string(), z.unknown());
export type State = z.infer<typeof stateSchema>;

export const refuse = (message: string) => new RapportError('INVALID_ARGUMENT', message);

function onlyJson(_key: string, value: unknown): unknown {
  const isPlain = typeof value !== 'object' || value === null || Array.isArray(value) || isPlainObject(value);
  const isLost =
    ['function', 'symbol'].includes(typeof value) || (typeof value === 'number' && !Number.isFinite(value));
  if (!isPlain || isLost) throw new TypeError('JSON cannot hold it');
  return value;
}

function isPlainObject(value: unknown): value is State {
  return typeof value === 'object' && value !== null && [null, Object.prototype].includes(Object.getPrototypeOf(value));
}

function encode(key: string, value: unknown): string {
  let json: string;
  try {
    json = JSON.stringify(value ?? null, onlyJson);
  } catch {
    throw refuse(`The state under ${key} must be JSON: text, a number, a boolean, or a list or object of them.`);
  }
  if (json.length <= MOST.valueLength) return json;
  throw new RapportError('TOO_LARGE', `The state under ${key} is over ${MOST.valueLength / 1_024} KB as JSON.`);
}

/** Each key with its value as JSON. It throws for the first that cannot be kept. */
export function checkChanges(changes: unknown): [key: string, json: string][] {
  if (!isPlainObject(changes)) throw refuse('state must be an object of keys and values.');
  return Object.entries(changes).map(([key, value]) => {
    if (/^((user|app|temp):)?\s*$/.test(key)) throw refuse('A state key must not be empty.');
    if (key.length > MOST.keyLength) throw refuse(`A state key can be at most ${MOST.keyLength} characters long.`);
    return [key.toWellFormed(), encode(key, value)];
  });
}
