import { z } from 'zod';
import type { SqlValue } from '../../../platform/database/database.ts';
import { CURRENT_FORMAT } from '../../../platform/database/migrations/index.ts';
import { validate } from '../../../platform/validate.ts';
import { invalidFile } from '../limits.ts';
import type { Chunks } from '../reading/json.ts';
import { isObject, numberIn } from '../reading/json.ts';
import type { Placed } from '../reading/recognise.ts';
import type { Warnings } from '../report.ts';
import type { KnownMessages } from '../sql/known-messages.ts';
import type { Row, Staging } from '../sql/staging.ts';
import type { TableRows } from '../sql/table-rows.ts';
import type { Identities } from './identities.ts';

/** What a table's rules may use of the import that is under way. */
export interface Merging {
  readonly ids: Identities;
  readonly tables: TableRows;
  readonly known: KnownMessages;
  readonly staging: Staging;
  readonly warnings: Warnings;
  readonly replays: Map<number, number>;
  readonly renumberedVersions: Map<string, number>;
  newMessages: number;
  linesOf(table: string): Chunks<Placed>;
  patch(table: string, found: Row, column: string, value?: SqlValue): void;
}

/** What a table does to the rows of one import. */
export interface RowRules {
  /** Gets a row whose references are ours. Returns what to store, or undefined to leave it out. */
  adjust?(row: Row, archived: Row): Row | undefined;
  /** The row that is here already, in place of a search by `sameBy`. */
  find?(row: Row): Row | undefined;
  onFound?(row: Row, found: Row): void;
  onAdded?(row: Row, id: number): void;
  /** Runs in a transaction, after the last row. */
  finish?(): void;
}

/** How one table goes into an archive and is merged back. Foreign keys and primary keys are read from the schema. */
export interface ArchivedTable {
  name: string;
  /** Columns that are made again, and so are not exported. */
  omit?: string[];
  /** Which rows belong in an archive, if not all. */
  only?(row: Row): boolean;
  /** Columns that hold JSON, each with the shape that an imported value must have. */
  json?: Record<string, z.ZodType>;
  /** Columns that hold bytes, which are written as base64. */
  binary?: string[];
  /** Its key counts up in each database, so a row gets a new one where that is taken. */
  numbered?: boolean;
  /** The columns that tell that a row is here already. By default, the primary key. */
  sameBy?: string[];
  /** The tables that columns point at without a foreign key. */
  refers?: Record<string, string>;
  /** A reference to what the row is about. If that was here already, so is the last word on it, and the row is left out. */
  about?: string;
  /** A new row is dropped again unless some row of this table points at it through this column. */
  needs?: [table: string, column: string];
  rules?(merge: Merging): RowRules | Promise<RowRules>;
}

/** A change to a row that was here already. It cannot be taken back, so it waits for the commit. */
export interface Patch {
  table: string;
  where: Row;
  column: string;
  value: SqlValue;
}

export const fileOf = (table: string): string => `tables/${table}.jsonl`;

/** The value of a JSON column, which has been checked against the schema that the table gives for it. */
export const jsonIn = <Value>(row: Row, column: string): Value => JSON.parse(String(row[column]));

const TIME_COLUMN = /^(at|held_from|.+_at)$/;
/** Past this, a time has no four-digit year. */
const FURTHEST_MS = 253_402_300_800_000;

/** A row as a line of its table's file. */
export function encodeRow({ json = {}, binary = [] }: ArchivedTable, row: Row): string {
  const fields = Object.entries(row).map(([column, value]) => {
    if (value instanceof Uint8Array && binary.includes(column)) return [column, Buffer.from(value).toString('base64')];
    return [column, column in json && value !== null ? JSON.parse(String(value)) : value];
  });
  return JSON.stringify(Object.fromEntries(fields));
}

function decodeValue({ json, binary }: ArchivedTable, column: string, value: unknown): SqlValue {
  const shape = json?.[column];
  if (shape) {
    validate(shape, value, { name: column });
    return value === null ? null : JSON.stringify(value);
  }
  if (TIME_COLUMN.test(column) && !(Math.abs(numberIn(value ?? 0)) < FURTHEST_MS))
    throw invalidFile(`${column} is no time.`);
  if (typeof value === 'string') return binary?.includes(column) ? Buffer.from(value, 'base64') : value.toWellFormed();
  if (value === null || typeof value === 'number') return value;
  throw invalidFile(`${column} must be text or a number.`);
}

/** Takes only the columns that the table has. SQLite checks their types, and fills in those that an older format lacks. */
export function decodeRow(table: ArchivedTable, columns: string[], line: unknown): Row {
  if (!isObject(line)) throw invalidFile('It is not a JSON object.');
  const present = columns.filter((column) => line[column] !== undefined);
  if (present.length === 0) throw invalidFile('It has none of the columns.');
  return Object.fromEntries(present.map((column) => [column, decodeValue(table, column, line[column])]));
}

/** An archive's tables are the database's, so the two formats have one number. */
export const ARCHIVE_FORMAT = CURRENT_FORMAT;

const archiveCountsSchema = z.object({
  personas: z.int(),
  conversations: z.int(),
  /** Those on the selected branches. */
  messages: z.int(),
  userMessages: z.int(),
  facts: z.int(),
});
export type ArchiveCounts = z.infer<typeof archiveCountsSchema>;

export const manifestSchema = z.object({
  format: z.int().min(1),
  rapportVersion: z.string(),
  exportedAt: z.iso.datetime(),
  notice: z.string(),
  firstAt: z.iso.datetime().optional(),
  counts: archiveCountsSchema,
  /** How many lines each table's file has. */
  rows: z.record(z.string(), z.int()),
});
export type Manifest = z.infer<typeof manifestSchema>;
