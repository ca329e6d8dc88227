import { type ParseError, parse } from 'jsonc-parser';
import { RapportError } from '../../../../platform/errors.ts';
import { validate } from '../../../../platform/validate.ts';
import { type Entry, fieldError, isObject, looksLikeEntry, readEntry, serverNameSchema } from './entry.ts';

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
