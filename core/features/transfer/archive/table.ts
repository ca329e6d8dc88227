import type { z } from 'zod';
import type { SqlValue } from '../../../platform/database/database.ts';
import type { Placed } from '../reading/recognise.ts';
import type { Chunks } from '../reading/text.ts';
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
