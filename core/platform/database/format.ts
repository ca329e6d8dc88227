import { RapportError } from '../errors.ts';
import type { Database } from './database.ts';
import { CURRENT_FORMAT, FIRST_FORMAT } from './migrations/index.ts';

/** "RPRT", in the header field that SQLite keeps for this. */
export const APPLICATION_ID = 0x52505254;

/** The format of an open database. Throws, having written nothing, if it cannot be read. */
export function readableVersion(database: Database): number {
  const version = database.value<number>('PRAGMA user_version') ?? 0;
  const isEmpty = database.value<number>('SELECT count(*) FROM sqlite_schema') === 0;
  if (version > CURRENT_FORMAT) {
    throw new RapportError(
      'DATA_TOO_NEW',
      `${database.path} was written by a newer Rapport (format ${version}; this one reads up to ${CURRENT_FORMAT}). It has not been changed. Update Rapport to open it.`,
    );
  }
  const isOurs = database.value<number>('PRAGMA application_id') === APPLICATION_ID;
  if (!isEmpty && !(isOurs && version >= FIRST_FORMAT)) {
    throw new RapportError(
      'DATA_DAMAGED',
      `${database.path} is not a database of any released Rapport. It has not been changed. Move it away, or choose another data folder.`,
    );
  }
  return version;
}
