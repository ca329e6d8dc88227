import { AGENCY_TABLES } from './agency-tables.ts';
import { CONVERSATION_TABLES } from './conversation-tables.ts';
import { LEDGER_TABLES } from './ledger-tables.ts';
import { MEMORY_TABLES } from './memory-tables.ts';
import { PERSONA_TABLES } from './persona-tables.ts';
import type { ArchivedTable } from './table.ts';
import { TOOL_TABLES } from './tool-tables.ts';
import { TRACE_TABLES } from './trace-tables.ts';

/** Each after the tables that it points at. Every table of the schema is in this list or in one of the two below. */
export const ARCHIVED_TABLES: ArchivedTable[] = [
  ...PERSONA_TABLES,
  ...CONVERSATION_TABLES,
  ...LEDGER_TABLES,
  ...MEMORY_TABLES,
  ...AGENCY_TABLES,
  ...TOOL_TABLES,
  ...TRACE_TABLES,
];

/** Made again from the rest, in the background. */
export const DERIVED_TABLES = ['message_words', 'message_vectors', 'backstory_vectors', 'index_progress'];

/** Meaningful only in the folder that has them. */
export const LOCAL_TABLES = [
  ...['unfinished_imports', 'staged_rows', 'check_in_settings'],
  // No file may bring in a command to run, an address to call or a token that lets someone in.
  ...['mcp_servers', 'mcp_disabled_personas', 'mcp_allowed_tools'],
  ...['publishing', 'published_personas', 'invitations', 'peers', 'peer_personas', 'peer_consents', 'peer_contexts'],
];
