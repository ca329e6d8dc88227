import type { Database } from './database.ts';

/** For a connection that stays open. Mapped pages count as the process's memory, again for each connection. */
export function readWithoutMapping(database: Database): void {
  database.exec('PRAGMA mmap_size = 0');
}
