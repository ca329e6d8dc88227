import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import { z } from 'zod';
import { RapportError } from '../../../../platform/errors.ts';
import { validate } from '../../../../platform/validate.ts';
import type { Launch } from '../sql.ts';
import { withoutTokens } from './tokens.ts';

/** One server's settings. A null value stands for the one that is already saved. */
export interface Entry {
  launch: Launch;
  values: Record<string, string | null>;
}

const EDITOR_PLACEHOLDER = /\$\{(?:(?:input|env|config):|workspaceFolder|userHome)/;

export const serverNameSchema = z
  .string()
  .trim()
  .min(1)
  .max(60)
  .regex(/^[^\p{Cc}\p{Bidi_Control}]*$/u, 'must be plain text on one line');

const textSchema = z
  .string()
  .max(32_000)
  .refine((text) => !text.includes('\0'), 'must not hold a null character')
  .refine((text) => !EDITOR_PLACEHOLDER.test(text), "must be the real value, not an editor's placeholder");

/** People write ports and switches without quotes. */
const loosely = (schema: z.ZodString) =>
  z.preprocess((value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value), schema);

function valuesSchema(name: RegExp, value: z.ZodString) {
  // A mistyped name may hold the secret itself, so the error does not quote it.
  const named = z
    .record(z.string(), z.unknown(), 'must be an object of names and values')
    .refine((values) => Object.keys(values).every((key) => name.test(key)), 'must have plain names, without spaces');
  return named.pipe(z.record(z.string(), loosely(value).nullable())).nullish();
}

const commandSchema = z.object({
  type: z.literal('stdio').optional(),
  command: textSchema.trim().min(1),
  args: z.array(loosely(textSchema)).max(200).nullish(),
  cwd: textSchema.trim().nullish(),
  env: valuesSchema(/^[^\s=\p{C}]+$/u, textSchema),
  envFile: z.never('must be left out: put its variables in env').optional(),
});

const addressSchema = z.object({
  type: z
    .string()
    .regex(/^(streamable[-_]?)?http$/i, 'must be "http": Rapport speaks Streamable HTTP, not the older SSE transport')
    .optional(),
  url: textSchema
    .trim()
    .refine((url) => /^https?:$/.test(URL.parse(url)?.protocol ?? ''), 'must begin with http:// or https://')
    .refine((url) => !URL.parse(url)?.username && !URL.parse(url)?.password, 'must not hold a login: use a header'),
  headers: valuesSchema(/^[\w!#$%&'*+.^`|~-]+$/, textSchema.regex(/^[\t -~]*$/, 'must be ASCII text on one line')),
});

/** Other assistants' spellings of `url`, after the usual one. */
const ADDRESS_FIELDS = ['url', 'serverUrl', 'httpUrl'];

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function looksLikeEntry(value: Record<string, unknown>): boolean {
  return ['command', ...ADDRESS_FIELDS].some((field) => field in value && !isObject(value[field]));
}

export function fieldError(field: string, message: string): RapportError {
  return new RapportError('INVALID_ARGUMENT', `${field} ${message}.`, { fields: [{ field, message }] });
}

const expandHome = (path: string) => path.replace(/^~(?=$|[\\/])/, homedir);

/** Fixed now, so that what is confirmed is what runs. An app that is opened from an icon starts in the root folder. */
function folderOf(given: string | null | undefined): string {
  const here = process.cwd();
  return resolve(dirname(here) === here ? homedir() : here, expandHome(given ?? ''));
}

/** Fields that only other assistants know, such as their lists of approved tools, are dropped. */
function readGiven(name: string, input: unknown): Entry {
  if (!isObject(input) || !looksLikeEntry(input)) throw fieldError(name, 'must be an object with a command or a url');
  const addressField = ADDRESS_FIELDS.find((field) => field in input);
  const spell = (path: PropertyKey[]) =>
    [name, ...path.map((step) => (step === 'url' ? addressField : step))].join('.');
  if (addressField === undefined) {
    const { command, args, cwd, env } = validate(commandSchema, input, { spell });
    const values = env ?? {};
    const envNames = Object.keys(values).sort();
    return {
      launch: { type: 'stdio', command: expandHome(command), args: args ?? [], cwd: folderOf(cwd), envNames },
      values,
    };
  }
  if ('command' in input) throw fieldError(name, `must have a command or a ${addressField}, not both`);
  const { url, headers } = validate(addressSchema, { ...input, url: input[addressField] }, { spell });
  const values = headers ?? {};
  return { launch: { type: 'http', url: new URL(url).href, headerNames: Object.keys(values).sort() }, values };
}

export function readEntry(name: string, input: unknown): Entry {
  const { launch: given, values } = readGiven(name, input);
  const { launch, tokens } = withoutTokens(given);
  return { launch, values: { ...values, ...tokens } };
}

export interface NamedEntry extends Entry {
  name: string;
}

const MAX_CHARACTERS = 200_000;
const MAX_SERVERS = 50;
const CODE_FENCE = /^```\w*|```$/g;
const FRAGMENT = /^(?:\s|\/\/.*\n|\/\*(?:(?!\*\/)[\s\S])*\*\/)*["“”„]/;

function attempt(text: string): { value: unknown; error?: ParseError } {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(FRAGMENT.test(text) ? `{${text}\n}` : text, errors, { allowTrailingComma: true });
    return { value, error: errors[0] };
  } catch {
    throw new RapportError('INVALID_ARGUMENT', 'The settings are nested too deeply to be those of an MCP server.');
  }
}

/** The text holds secrets, so an error gives a place in it and never a quotation. */
function parseLeniently(pasted: string): unknown {
  if (pasted.length > MAX_CHARACTERS) {
    throw new RapportError('TOO_LARGE', 'That is too long to be MCP settings. Paste only the "mcpServers" part.');
  }
  const text = pasted.trim().replace(CODE_FENCE, '').replace(/,\s*$/, '');
  // Curly quotes are straightened only when they must be, as a value may mean them.
  const exact = attempt(text);
  if (!exact.error) return exact.value;
  const { value, error } = attempt(text.replace(/[“”„]/g, '"').replace(/[\p{Zs}\u200b\ufeff]/gu, ' '));
  if (!error) return value;
  const line = text.slice(0, Math.max(error.offset, exact.error.offset)).split('\n').length;
  const advice = 'Look there for a missing quote, comma or bracket, or a backslash that is not doubled.';
  throw new RapportError('INVALID_ARGUMENT', `The settings are not valid JSON at line ${line}. ${advice}`);
}

/** For an entry that came without one: `memory` from `npx -y @scope/server-memory@1`, or an address's host. */
function suggestName({ launch }: Entry): string {
  if (launch.type === 'http') return new URL(launch.url).hostname;
  const words = [...launch.args.filter((word) => !word.startsWith('-')), launch.command];
  const parts = words.flatMap((word) => word.split(/[\\/]/).reverse());
  const telling = parts.find((part) => /mcp|server/i.test(part)) ?? parts[0] ?? '';
  return telling.replace(/@.*|\.\w+$|^(mcp-|server-)+|(-mcp|-server)+$/g, '') || 'server';
}

function serversIn(config: Record<string, unknown>): unknown {
  // VS Code's settings.json has them one level down.
  const { mcpServers, servers } = isObject(config.mcp) && 'servers' in config.mcp ? config.mcp : config;
  return mcpServers ?? servers ?? config;
}

/** Every server in the settings of any of the usual assistants, given as text or already parsed. */
export function readConfig(input: unknown): NamedEntry[] {
  const config = typeof input === 'string' && input.trim() ? parseLeniently(input) : input;
  if (isObject(config) && looksLikeEntry(config)) {
    const entry = readEntry('server', config);
    const name = validate(serverNameSchema, config.name ?? suggestName(entry).slice(0, 60), { name: 'name' });
    return [{ ...entry, name }];
  }
  const servers = isObject(config) ? serversIn(config) : undefined;
  const listed = isObject(servers) ? Object.entries(servers) : [];
  if (listed.length === 0) throw fieldError('config', 'has no server. It should be like {"mcpServers": {"name": {…}}}');
  if (listed.length > MAX_SERVERS) throw fieldError('config', `must have at most ${MAX_SERVERS} servers`);
  return listed.map(([key, entry]) => {
    const name = validate(serverNameSchema, key, { name: "A server's name" });
    return { ...readEntry(name, entry), name };
  });
}
