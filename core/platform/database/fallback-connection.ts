import { createRequire } from 'node:module';
import type * as Binding from '@photostructure/sqlite';
import type { Connection, ConnectionOptions, Statement } from './connection.ts';

/** The binding gives every failure one `code`, and puts SQLite's name for it in another field. */
function withSqliteCodes<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Error && 'sqliteCodeName' in error) Object.assign(error, { code: error.sqliteCodeName });
    throw error;
  }
}

function mapValues(record: object, convert: (value: unknown) => unknown): object {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, convert(value)]));
}

/** The binding would drop all the text that follows a null character. */
function bindable(value: unknown): unknown {
  return typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value;
}

function bindableParameter(parameter: unknown): unknown {
  const isNamed = typeof parameter === 'object' && parameter !== null && !ArrayBuffer.isView(parameter);
  return isNamed ? mapValues(parameter, bindable) : bindable(parameter);
}

function readValue(value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  return value instanceof Uint8Array ? Buffer.from(value.buffer, value.byteOffset, value.byteLength) : value;
}

function adapt(statement: Binding.StatementSyncInstance): Statement {
  const call = (method: keyof Statement, parameters: unknown[]) =>
    withSqliteCodes(() => statement[method](...parameters.map(bindableParameter)));
  return {
    all: (...parameters) => call('all', parameters).map((row: object) => mapValues(row, readValue)),
    get(...parameters) {
      const row = call('get', parameters);
      return row && mapValues(row, readValue);
    },
    run(...parameters) {
      const { changes, lastInsertRowid } = call('run', parameters);
      return { changes: Number(changes), lastInsertRowid };
    },
  };
}

/** @photostructure/sqlite, which needs only Node-API 8, made to behave as better-sqlite3 does. */
export function connectWithFallback(path: string, { readonly = false, timeoutMs }: ConnectionOptions): Connection {
  const { DatabaseSync, enhance }: typeof Binding = createRequire(import.meta.url)('@photostructure/sqlite');
  const options = {
    readOnly: readonly,
    timeout: timeoutMs,
    allowExtension: true,
    allowUnknownNamedParameters: true,
    // Otherwise an integer past 2^53 is an error, where better-sqlite3 rounds it.
    readBigInts: true,
  };
  const database = enhance(withSqliteCodes(() => new DatabaseSync(path, options)));
  return {
    get open() {
      return database.isOpen;
    },
    prepare: (sql) => adapt(withSqliteCodes(() => database.prepare(sql))),
    exec: (sql) => withSqliteCodes(() => database.exec(sql)),
    transaction: (work) => ({ immediate: () => withSqliteCodes(() => database.transaction(work).immediate()) }),
    loadExtension(extension) {
      database.enableLoadExtension(true);
      withSqliteCodes(() => database.loadExtension(extension));
      database.enableLoadExtension(false);
    },
    close: () => database.isOpen && database.close(),
  };
}
