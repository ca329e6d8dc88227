import { companions } from './001-companions.ts';
import { memory } from './002-memory.ts';
import { imports } from './003-imports.ts';
import { agency } from './004-agency.ts';
import { tools } from './005-tools.ts';
import { mcp } from './006-mcp.ts';
import { peers } from './007-peers.ts';
import type { Migration } from './migration.ts';

/** In order, numbered from 1. */
export const MIGRATIONS: readonly Migration[] = [companions, memory, imports, agency, tools, mcp, peers];
