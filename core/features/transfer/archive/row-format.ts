import type { SqlValue } from '../../../platform/database/database.ts';
import { validate } from '../../../platform/validate.ts';
import { invalidFile } from '../limits.ts';
import { isObject, numberIn } from '../reading/json.ts';
import type { Row } from '../sql/staging.ts';
import type { ArchivedTable } from './table.ts';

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
