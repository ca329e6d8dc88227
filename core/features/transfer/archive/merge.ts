import type { Database, SqlValue } from '../../../platform/database/database.ts';
import { RapportError, systemCodeOf } from '../../../platform/errors.ts';
import { invalidFile } from '../limits.ts';
import type { Chunks } from '../reading/json.ts';
import type { Placed } from '../reading/recognise.ts';
import type { Warnings } from '../report.ts';
import { KnownMessages } from '../sql/known-messages.ts';
import type { Row, Staging } from '../sql/staging.ts';
import { TableRows } from '../sql/table-rows.ts';
import { type ArchivedTable, decodeRow, fileOf, type Merging, type Patch, type RowRules } from './format.ts';
import { Identities } from './identities.ts';

export type ArchiveReader = (name: string) => Chunks<Placed> | undefined;

/** Rows are gathered for a transaction this many at a time, and pictures, which are large, one by one. */
export const rowsAtOnce = ({ binary }: ArchivedTable): number => (binary ? 1 : 200);

const pick = (row: Row, columns: string[]): Row => Object.fromEntries(columns.map((name) => [name, row[name] ?? null]));

/** Our own checks and SQLite's both mean that the row is bad. Anything else, such as a full disk, is not its fault. */
function blame(error: unknown, table: string, place: string): unknown {
  const isBad = error instanceof RapportError || /^SQLITE_(CONSTRAINT|MISMATCH)/.test(systemCodeOf(error) ?? '');
  const reason = error instanceof Error ? error.message.replace(/\.?$/, '.') : '';
  return isBad
    ? invalidFile(`The archive is damaged in ${fileOf(table)}, ${place}: ${reason} Export it again.`, error)
    : error;
}

interface Plan {
  table: ArchivedTable;
  rules: RowRules;
  columns: string[];
  key: string[];
  references: [column: string, table: string][];
}

/** Adds an archive's rows to the database. Those that are there stay, at most with a gap filled in. */
export class Merge implements Merging {
  readonly ids = new Identities();
  readonly tables: TableRows;
  readonly known: KnownMessages;
  readonly staging: Staging;
  readonly warnings: Warnings;
  readonly patches: Patch[] = [];
  /** The pairs whose ledger must be folded again, each with its first new entry. */
  readonly replays = new Map<number, number>();
  /** Our number for each persona version that has another in the archive, by "version key". */
  readonly renumberedVersions = new Map<string, number>();
  /** Those that were added to selected branches. */
  newMessages = 0;
  readonly #read: ArchiveReader;

  constructor(database: Database, staging: Staging, warnings: Warnings, read: ArchiveReader) {
    this.tables = new TableRows(database);
    this.known = new KnownMessages(database);
    this.staging = staging;
    this.warnings = warnings;
    this.#read = read;
  }

  linesOf(table: string): Chunks<Placed> {
    return this.#read(fileOf(table)) ?? [];
  }

  /** Has a column of a row that was here already changed at the commit. */
  patch(table: string, found: Row, column: string, value: SqlValue = null): void {
    this.patches.push({ table, where: pick(found, this.tables.keyColumns(table)), column, value });
  }

  /** Returns how many rows the archive had. */
  async addTable(table: ArchivedTable): Promise<number> {
    const { name, refers } = table;
    const plan: Plan = {
      table,
      rules: (await table.rules?.(this)) ?? {},
      columns: this.tables.columns(name).filter((column) => !table.omit?.includes(column)),
      key: this.tables.keyColumns(name),
      references: Object.entries({ ...this.tables.foreignKeys(name), ...refers }),
    };
    const pending: Placed[] = [];
    const flush = () => this.staging.each(pending.splice(0), (line) => this.#addLine(plan, line));
    let count = 0;
    for await (const line of this.linesOf(name)) {
      count++;
      if (pending.push(line) >= rowsAtOnce(table)) await flush();
    }
    await flush();
    await this.staging.each([plan.rules], (rules) => rules.finish?.());
    return count;
  }

  /** Call it after the last table. */
  async dropUnneeded({ name, needs }: ArchivedTable): Promise<void> {
    const [key = ''] = this.tables.keyColumns(name);
    if (!needs) return;
    await this.staging.each(this.ids.added(name), (id) => {
      if (!this.tables.find(needs[0], { [needs[1]]: id })) this.tables.delete(name, { [key]: id });
    });
  }

  #addLine(plan: Plan, { value, place }: Placed): void {
    try {
      const archived = decodeRow(plan.table, plan.columns, value);
      const referring = this.#withOurReferences(plan, archived);
      const row = referring && plan.rules.adjust ? plan.rules.adjust(referring, archived) : referring;
      if (row) this.#addRow(plan, row, archived);
    } catch (error) {
      throw blame(error, plan.table.name, place);
    }
  }

  /** Undefined for a row that points at one that was left out. */
  #withOurReferences({ table, references }: Plan, archived: Row): Row | undefined {
    if (table.only?.(archived) === false) return undefined;
    const row = { ...archived };
    for (const [column, target] of references) {
      const id = archived[column] ?? null;
      const ours = id === null ? null : this.ids.ours(target, id);
      if (ours === undefined || (column === table.about && id !== null && !this.ids.isNew(target, id)))
        return undefined;
      row[column] = ours;
    }
    return row;
  }

  #addRow({ table, rules, key }: Plan, row: Row, archived: Row): void {
    const { name, numbered, sameBy = key } = table;
    const [idColumn = ''] = key;
    const remember = (ours: SqlValue | undefined, isNew: boolean) =>
      numbered || (key.length === 1 && !table.about)
        ? this.ids.set(name, archived[idColumn] ?? null, ours ?? null, isNew)
        : undefined;
    const found = rules.find ? rules.find(row) : this.tables.find(name, pick(row, sameBy));
    if (found) {
      remember(found[idColumn], false);
      rules.onFound?.(row, found);
      return;
    }
    if (numbered) row[idColumn] = this.tables.idIfAhead(name, Number(archived[idColumn]));
    const rowId = this.staging.insert(name, row);
    remember(numbered ? rowId : row[idColumn], true);
    rules.onAdded?.(row, rowId);
  }
}
