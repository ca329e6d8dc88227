import Sqlite from 'better-sqlite3';
import type { Connection, ConnectionOptions } from './connection.ts';
import { connectWithFallback } from './fallback-connection.ts';

/** better-sqlite3 is built for it, and a Node without it (before 22.14, or 23.0 to 23.5) crashes on loading the binary. */
const LEAST_NODE_API = 10;

/** Neither binding loads its binary until its first connection, so a process only ever has one of them. */
export function connect(path: string, { readonly = false, timeoutMs }: ConnectionOptions): Connection {
  if (Number(process.versions.napi) < LEAST_NODE_API) return connectWithFallback(path, { readonly, timeoutMs });
  return new Sqlite(path, { readonly, timeout: timeoutMs });
}
