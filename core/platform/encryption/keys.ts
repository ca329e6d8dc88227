import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomUUID, scryptSync } from 'node:crypto';
import { z } from 'zod';

/** About a third of a second and 128 MB. */
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 2 ** 28 };
const BYTES = { key: 32, salt: 16, nonce: 12, tag: 16 };

export const passphraseSchema = z.string().min(8).max(1_000);

const wrappedSchema = z.base64().length(104).optional();

/** A data key, wrapped once for each secret that opens it. Anyone may read this. */
export const keysSchema = z.object({
  version: z.literal(1),
  /** Of the data key. It names the keychain's entry, and tells a folder's own backups from another's. */
  id: z.uuid(),
  passphrase: wrappedSchema,
  recoveryCode: wrappedSchema,
  keychain: wrappedSchema,
  /** The folder for which the keychain's entry was made. */
  keychainOwner: z.string().optional(),
});
export type Keys = z.infer<typeof keysSchema>;
export type Way = 'passphrase' | 'recoveryCode' | 'keychain';

/** In hexadecimal. */
export const newKey = (): string => randomBytes(BYTES.key).toString('hex');
export const newKeys = (): Keys => ({ version: 1, id: randomUUID() });

/** Crockford's, which has no letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_CHARACTERS = 32;

export function newRecoveryCode(): string {
  const characters = [...randomBytes(CODE_CHARACTERS)].map((byte) => ALPHABET[byte % ALPHABET.length]);
  return characters.join('').replace(/.{4}(?!$)/g, '$&-');
}

/** A code is copied by hand, so its case, its dashes and a letter for a digit do not matter. */
const bareCode = (code: string) =>
  code
    .normalize('NFKC')
    .toUpperCase()
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
    .replace(/[\s\p{Pd}]/gu, '');

export const isRecoveryCode = (code: string): boolean =>
  new RegExp(`^[${ALPHABET}]{${CODE_CHARACTERS}}$`).test(bareCode(code));

/** Only a passphrase can be guessed, so only it is stretched. */
function wrappingKey(way: Way, secret: string, salt: Buffer): Buffer {
  if (way === 'passphrase') return scryptSync(secret.normalize('NFKC'), salt, BYTES.key, SCRYPT);
  return Buffer.from(hkdfSync('sha256', way === 'recoveryCode' ? bareCode(secret) : secret, salt, way, BYTES.key));
}

export function wrap(key: string, way: Way, secret: string): string {
  const [salt, nonce] = [randomBytes(BYTES.salt), randomBytes(BYTES.nonce)];
  const cipher = createCipheriv('aes-256-gcm', wrappingKey(way, secret, salt), nonce);
  const sealed = [cipher.update(Buffer.from(key, 'hex')), cipher.final()];
  return Buffer.concat([salt, nonce, cipher.getAuthTag(), ...sealed]).toString('base64');
}

/** The data key, or undefined if this is not the secret. */
export function unwrap(keys: Keys, way: Way, secret: string | undefined): string | undefined {
  const wrapped = keys[way];
  if (!wrapped || !secret) return undefined;
  const bytes = Buffer.from(wrapped, 'base64');
  const [tagAt, keyAt] = [BYTES.salt + BYTES.nonce, BYTES.salt + BYTES.nonce + BYTES.tag];
  const opener = wrappingKey(way, secret, bytes.subarray(0, BYTES.salt));
  const decipher = createDecipheriv('aes-256-gcm', opener, bytes.subarray(BYTES.salt, tagAt));
  try {
    decipher.setAuthTag(bytes.subarray(tagAt, keyAt));
    return Buffer.concat([decipher.update(bytes.subarray(keyAt)), decipher.final()]).toString('hex');
  } catch {
    return undefined;
  }
}

/** Wherever a passphrase is asked for, the recovery code does too. */
export const unwrapTyped = (keys: Keys, typed: string | undefined): string | undefined =>
  unwrap(keys, 'recoveryCode', typed) ?? unwrap(keys, 'passphrase', typed);
