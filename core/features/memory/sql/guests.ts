import type { Database } from '../../../platform/database/database.ts';

/** Returns a cheap check of whether another connection has added a fact since the check before. */
export function guestFactCheck(database: Database): () => boolean {
  // It changes with the commits of every connection but this one.
  const readVersion = () => database.value<number>('PRAGMA data_version');
  // An id alone may be used again after a deletion.
  const readNewest = () => database.value<string>('SELECT id || fact_id FROM statements ORDER BY id DESC LIMIT 1');
  let seen = { version: readVersion(), newest: readNewest() };
  return () => {
    const before = seen;
    const version = readVersion();
    if (version !== before.version) seen = { version, newest: readNewest() };
    return seen.newest !== before.newest;
  };
}
