// Where wrapped keys are kept: in a file beside the database, and at the end of each backup.

import {
  closeSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { readBytes, syncFolder } from '../files.ts';
import { type Keys, keysSchema } from './keys.ts';

export const KEYS_FILE = 'rapport.keys';
export const REPLACED_KEYS_FILE = `${KEYS_FILE}.replaced`;
/** One more page than the database's header counts, which SQLite never reads. */
const TRAILER_BYTES = 4_096;
const TRAILER_MARK = 'Rapport keys\n';

function parseKeys(json: string): Keys | undefined {
  try {
    return keysSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export function readKeys(folder: string): Keys | undefined {
  const path = join(folder, KEYS_FILE);
  return existsSync(path) ? parseKeys(readFileSync(path, 'utf8')) : undefined;
}

/** A crash leaves the old keys or the new. */
export function writeKeys(folder: string, keys: Keys): void {
  const path = join(folder, KEYS_FILE);
  writeFileSync(`${path}.new`, JSON.stringify(keys), { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
  syncFolder(folder);
}

function trailerOf(backup: string): string | undefined {
  const end = readBytes(backup, Math.max(0, statSync(backup).size - TRAILER_BYTES), TRAILER_BYTES).toString();
  return end.startsWith(TRAILER_MARK) ? end.slice(TRAILER_MARK.length) : undefined;
}

export const keysCarriedBy = (backup: string): Keys | undefined => parseKeys(trailerOf(backup) ?? '');

/** Lets a backup open on another computer, with the passphrase or the recovery code. */
export function carryKeys(backup: string, { version, id, passphrase, recoveryCode }: Keys): void {
  const keys = { version, id, passphrase, recoveryCode };
  const position = statSync(backup).size - (trailerOf(backup) === undefined ? 0 : TRAILER_BYTES);
  const file = openSync(backup, 'r+');
  try {
    writeSync(file, `${TRAILER_MARK}${JSON.stringify(keys)}`.padEnd(TRAILER_BYTES), position);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
