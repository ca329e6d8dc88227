import type { SqlValue } from '../../../platform/database/database.ts';

interface TableIdentities {
  ours: Map<SqlValue, SqlValue>;
  /** The archive's ids of the rows that were here already. */
  found: Set<SqlValue>;
  isRenumbered: boolean;
}

/** Which row here each row of an archive turned out to be. */
export class Identities {
  readonly #tables = new Map<string, TableIdentities>();

  set(table: string, archived: SqlValue, ours: SqlValue, isNew: boolean): void {
    const known = this.#tables.get(table) ?? { ours: new Map(), found: new Set(), isRenumbered: false };
    known.ours.set(archived, ours);
    if (!isNew) known.found.add(archived);
    known.isRenumbered ||= archived !== ours;
    this.#tables.set(table, known);
  }

  ours(table: string, archived: SqlValue): SqlValue | undefined {
    return this.#tables.get(table)?.ours.get(archived);
  }

  /** For a number that may outlive its row. It stands while the table's numbers do, and otherwise becomes 0, for none. */
  loosely(table: string, archived: number): number {
    return Number(this.ours(table, archived) ?? (this.#tables.get(table)?.isRenumbered ? 0 : archived));
  }

  isNew(table: string, archived: SqlValue): boolean {
    const known = this.#tables.get(table);
    return known?.ours.has(archived) === true && !known.found.has(archived);
  }

  /** Our ids of the new rows. */
  added(table: string): SqlValue[] {
    const all = [...(this.#tables.get(table)?.ours ?? [])];
    return all.filter(([archived]) => this.isNew(table, archived)).map(([, ours]) => ours);
  }
}
