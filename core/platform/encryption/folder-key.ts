import { copyFileSync, existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listBackups } from '../database/backup-names.ts';
import { DATABASE_FILE, hasContents, isEncrypted, isPlain } from '../database/database.ts';
import { RapportError } from '../errors.ts';
import { carryKeys, KEYS_FILE, keysCarriedBy, REPLACED_KEYS_FILE, readKeys, writeKeys } from './key-files.ts';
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

/** Has a folder's backups carry its present keys, so that an old passphrase opens none. It also mends what a crash left. */
export function refreshCarriedKeys(folder: string): void {
  const keys = readKeys(folder);
  if (!keys) return;
  for (const { path } of listBackups(folder).filter((backup) => isEncrypted(backup.path))) {
    const { id = keys.id, passphrase, recoveryCode } = keysCarriedBy(path) ?? {};
    if (id === keys.id && (passphrase !== keys.passphrase || recoveryCode !== keys.recoveryCode)) carryKeys(path, keys);
  }
}

/** A copy of a folder opens by the same entry, and must leave it to the original. */
function leaveKeychain(folder: string, keys: Keys | undefined, keychain: Keychain): void {
  if (keys?.keychainOwner === realpathSync(folder)) ifReachable(() => keychain.delete(keys.id));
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
    keys.keychainOwner = keys.keychain && (before.keychainOwner ?? realpathSync(folder));
  }
  writeKeys(folder, keys);
  refreshCarriedKeys(folder);
  if (!keys.keychain) leaveKeychain(folder, before, keychain);
}

/** Only once nothing in the folder needs them. */
export function removeKeys(folder: string, keychain = systemKeychain): void {
  const keys = readKeys(folder);
  for (const name of [`${KEYS_FILE}.new`, KEYS_FILE]) rmSync(join(folder, name), { force: true });
  leaveKeychain(folder, keys, keychain);
}

/** Those of a backup that was put in the database's place, or else the keys file, or else those of the newest backup. */
function keysOf(folder: string): Keys | undefined {
  const [path, own] = [join(folder, DATABASE_FILE), readKeys(folder)];
  // A database with this file may be open, and is then no backup.
  const carried = hasContents(path) && !existsSync(`${path}-shm`) ? keysCarriedBy(path) : undefined;
  if (carried && carried.id !== own?.id) return carried;
  if (own) return own;
  const backups = listBackups(folder).map((backup) => backup.path);
  if (hasContents(path) ? !isEncrypted(path) : backups.some(isPlain)) return undefined;
  const keys = backups.map(keysCarriedBy).find(Boolean);
  if (keys || !hasContents(path)) return keys;
  const advice = 'Put that file back, or copy one of its backups into the backups folder.';
  throw new RapportError('DATA_LOCKED', `${path} is encrypted, and ${KEYS_FILE} is missing or unreadable. ${advice}`);
}

/** The keys that it had may still be needed, for the database that was moved away. */
function adoptKeys(folder: string, keys: Keys): void {
  if (readKeys(folder)) copyFileSync(join(folder, KEYS_FILE), join(folder, REPLACED_KEYS_FILE));
  writeKeys(folder, keys);
}

/** A folder's data key, or undefined if it is not encrypted. */
export function unlockFolder(folder: string, { passphrase, keychain = systemKeychain }: Unlocking): string | undefined {
  const keys = keysOf(folder);
  if (!keys) {
    if (!passphrase || hasContents(join(folder, DATABASE_FILE))) return undefined;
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
  if (readKeys(folder)?.id !== keys.id) adoptKeys(folder, keys);
  // Otherwise the recovery code would be asked for at every start.
  if (!kept && !keys.passphrase) ifReachable(() => setSecrets(folder, key, { passphrase: null }, keychain));
  return key;
}
