import type { ServerView } from '../../../core/contract.ts';

/** A variable or a header. */
export interface ValueRow {
  id: string;
  name: string;
  value: string;
  /** The name under which the core holds a value that this page never sees. */
  savedAs?: string;
}

export interface Draft {
  name: string;
  type: 'stdio' | 'http';
  command: string;
  args: string[];
  cwd: string;
  url: string;
  env: ValueRow[];
  headers: ValueRow[];
}

export const EMPTY_DRAFT: Draft = {
  name: '',
  type: 'stdio',
  command: '',
  args: [],
  cwd: '',
  url: '',
  env: [],
  headers: [],
};

const savedRows = (names: string[]) => names.map((name) => ({ id: name, name, value: '', savedAs: name }));

export function draftOf({ name, launch }: ServerView): Draft {
  if (launch.type === 'http') {
    return { ...EMPTY_DRAFT, name, type: 'http', url: launch.url, headers: savedRows(launch.headerNames) };
  }
  const { command, args, cwd, envNames } = launch;
  return { ...EMPTY_DRAFT, name, command, args, cwd, env: savedRows(envNames) };
}

function valuesOf(rows: ValueRow[]): Record<string, string | null> {
  const filled = rows.filter(({ name, value }) => name.trim() || value);
  return Object.fromEntries(filled.map(({ name, value, savedAs }) => [name.trim(), value || (savedAs ? null : '')]));
}

/** The draft as an entry of `mcpServers`. */
export function entryOf({ type, command, args, cwd, env, url, headers }: Draft): Record<string, unknown> {
  return type === 'http' ? { url, headers: valuesOf(headers) } : { command, args, cwd, env: valuesOf(env) };
}
