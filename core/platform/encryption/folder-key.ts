import { existsSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../database/backup-names.ts';
import { DATABASE_FILE, isEncrypted } from '../database/database.ts';
import { RapportError } from '../errors.ts';
import { carryKeys, KEYS_FILE, keysCarriedBy, readKeys, writeKeys } from './key-files.ts';
import { ifReachable, type Keychain, systemKeychain } from './keychain.ts';
import { type Keys, newKey, newKeys, unwrap, unwrapTyped, wrap } from './keys.ts';

export interface Unlocking {
  /** Or the recovery code. A new folder is encrypted with it. */
  passphrase?: string;
  keychain?: Keychain;
}

export interface NewSecrets {
  /** Null hands the key to the keychain. A passphrase takes it from there, or no lock would hold. */
  passphrase?: string | null;
  recoveryCode?: string;
}

export const givenPassphrase = (): string | undefined => process.env.RAPPORT_PASSPHRASE || undefined;

export function locked(what: string, { passphrase }: Keys, wasGiven: boolean): RapportError {
  const secret = passphrase ? 'passphrase or recovery code' : 'recovery code';
  const cause = passphrase ? 'is locked' : "is locked, and this computer's keychain does not open it";
  const message = wasGiven ? `That is not the right ${secret}.` : `${what} ${cause}. Give its ${secret}.`;
  return new RapportError('DATA_LOCKED', `${message} Nothing was changed.`);
}

/** Saves a folder's keys, and has its backups carry them, so that an old passphrase opens nothing. */
function saveKeys(folder: string, keys: Keys): void {
  writeKeys(folder, keys);
  for (const { path } of listBackups(folder)) if (keysCarriedBy(path)?.id === keys.id) carryKeys(path, keys);
}

function wrapInKeychain(key: string, { id }: Keys, keychain: Keychain): string {
  const secret = ifReachable(() => {
    if (!keychain.get(id)) keychain.set(id, newKey());
    return keychain.get(id);
  });
  if (secret) return wrap(key, 'keychain', secret);
  throw new RapportError(
    'INVALID_ARGUMENT',
    'This computer has no keychain that Rapport can use. Choose a passphrase.',
  );
}

/** Wraps the data key anew. The data itself is not touched. */
export function setSecrets(folder: string, key: string, secrets: NewSecrets, keychain = systemKeychain): void {
  const { passphrase, recoveryCode } = secrets;
  const before = readKeys(folder) ?? newKeys();
  const keys = { ...before };
  if (recoveryCode) keys.recoveryCode = wrap(key, 'recoveryCode', recoveryCode);
  if (passphrase === null && !keys.recoveryCode)
    throw new RapportError('INVALID_ARGUMENT', 'Make a recovery code first: a keychain can lose what it holds.');
  if (passphrase !== undefined) {
    keys.passphrase = passphrase === null ? undefined : wrap(key, 'passphrase', passphrase);
    keys.keychain = passphrase === null ? wrapInKeychain(key, keys, keychain) : undefined;
  }
  saveKeys(folder, keys);
  if (before.keychain && !keys.keychain) ifReachable(() => keychain.delete(keys.id));
}

/** Only once nothing in the folder needs them. */
export function removeKeys(folder: string, keychain = systemKeychain): void {
  const keys = readKeys(folder);
  for (const name of [`${KEYS_FILE}.new`, KEYS_FILE]) rmSync(join(folder, name), { force: true });
  if (keys?.keychain) ifReachable(() => keychain.delete(keys.id));
}

const hasDatabase = (path: string) => existsSync(path) && statSync(path).size > 0;

/** For a folder without its keys file, those of a backup: one that was put in the database's place, or the newest. */
function carriedKeys(folder: string): Keys | undefined {
  const path = join(folder, DATABASE_FILE);
  if (hasDatabase(path) && !isEncrypted(path)) return undefined;
  const carriers = [...(hasDatabase(path) ? [path] : []), ...listBackups(folder).map((backup) => backup.path)];
  const keys = carriers.map(keysCarriedBy).find(Boolean);
  if (keys || !hasDatabase(path)) return keys;
  const advice = 'Put that file back, or copy one of its backups into the backups folder.';
  throw new RapportError('DATA_LOCKED', `${path} is encrypted, and ${KEYS_FILE} is missing or unreadable. ${advice}`);
}

export const keysOf = (folder: string): Keys | undefined => readKeys(folder) ?? carriedKeys(folder);

/** A folder's data key, or undefined if it is not encrypted. */
export function unlockFolder(folder: string, { passphrase, keychain = systemKeychain }: Unlocking): string | undefined {
  const keys = keysOf(folder);
  if (!keys) {
    if (!passphrase || hasDatabase(join(folder, DATABASE_FILE))) return undefined;
    const key = newKey();
    setSecrets(folder, key, { passphrase });
    return key;
  }
  const kept =
    keys.keychain &&
    unwrap(
      keys,
      'keychain',
      ifReachable(() => keychain.get(keys.id)),
    );
  const key = kept || unwrapTyped(keys, passphrase);
  if (!key) throw locked(folder, keys, Boolean(passphrase));
  if (!readKeys(folder)) writeKeys(folder, keys);
  // Otherwise the recovery code would be asked for at every start.
  if (!kept && !keys.passphrase) ifReachable(() => setSecrets(folder, key, { passphrase: null }, keychain));
  return key;
}
