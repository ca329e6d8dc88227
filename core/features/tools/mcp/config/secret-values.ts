import { z } from 'zod';
import type { Secrets } from '../../../../models/chat/secrets.ts';
import type { Launch, StoredServer } from '../sql.ts';
import { type Entry, fieldError } from './entry.ts';
import { tokenNames } from './tokens.ts';

/** The values of a server's variables, headers and tokens, by name. */
export type SecretValues = Record<string, string>;

const valuesSchema = z.record(z.string(), z.string());

/** Values belong to one revision, so neither a crash nor a restored backup can pair them with another command. */
const secretName = ({ revision }: StoredServer) => `mcp:${revision}`;

export const valueNames = (launch: Launch): string[] => [
  ...(launch.type === 'stdio' ? launch.envNames : launch.headerNames),
  ...tokenNames(launch),
];

/** Empty where this host cannot decrypt them. */
export async function readValues(secrets: Secrets, server: StoredServer): Promise<SecretValues> {
  return valuesSchema.parse(JSON.parse((await secrets.get(secretName(server))) ?? '{}'));
}

export async function saveValues(secrets: Secrets, server: StoredServer, values: SecretValues): Promise<void> {
  if (valueNames(server.launch).length > 0) await secrets.set(secretName(server), JSON.stringify(values));
}

export async function removeValues(secrets: Secrets, server: StoredServer): Promise<void> {
  if (valueNames(server.launch).length > 0) await secrets.set(secretName(server), '');
}

const recipientOf = (launch: Launch) => (launch.type === 'http' ? new URL(launch.url).origin : 'this computer');

/** Fills in the values that an entry leaves as they were. A saved value never follows an edit to another host. */
export function fillValues(
  name: string,
  entry: Entry,
  before?: { launch: Launch; values: SecretValues },
): SecretValues {
  const isSameRecipient = before !== undefined && recipientOf(before.launch) === recipientOf(entry.launch);
  const kept = new Map(Object.entries(isSameRecipient ? before.values : {}));
  const field = entry.launch.type === 'stdio' ? 'env' : 'headers';
  const filled = Object.entries(entry.values).map(([key, given]) => {
    const value = given ?? kept.get(key);
    if (value !== undefined) return [key, value];
    const reason = before && !isSameRecipient ? ' again, as the address has changed' : '';
    throw fieldError(`${name}.${field}.${key}`, `must be given a value${reason}`);
  });
  return Object.fromEntries(filled);
}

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
