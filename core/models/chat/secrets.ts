import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { type ParseError, parse } from 'jsonc-parser';
import { z } from 'zod';
import { RapportError, systemCodeOf } from '../../platform/errors.ts';

export const SECRETS_FILE = 'secrets.json';
const [UNFINISHED, DAMAGED] = ['.new', '.damaged'];
export const SECRETS_FILES = ['', UNFINISHED, DAMAGED].map((suffix) => `${SECRETS_FILE}${suffix}`);

/**
 * `keychain`: encrypted by the operating system. `file`: in a file that only this user can read. `untried`: nothing is
 * stored yet, so the keychain has not been asked.
 */
export const protectionSchema = z.enum(['keychain', 'file', 'untried']);
export type SecretProtection = z.infer<typeof protectionSchema>;

/** Encrypts secrets on their way to the file. The desktop supplies one; elsewhere they are stored as they are. */
export interface SecretCipher {
  /** Undefined where there is no real keychain. */
  encrypt(secret: string): Promise<string | undefined>;
  decrypt(stored: string): Promise<string>;
}

const entrySchema = z.object({ value: z.string(), encrypted: z.boolean() });
type Entries = Record<string, z.infer<typeof entrySchema>>;

/** All that can still be read of the file. */
function salvage(bytes: Buffer): { entries: Entries; isWhole: boolean } {
  const errors: ParseError[] = [];
  const { data } = z.record(z.string(), z.unknown()).safeParse(parse(new TextDecoder().decode(bytes), errors));
  const sound = Object.entries(data ?? {}).filter(([, entry]) => entrySchema.safeParse(entry).success);
  const isWhole = errors.length === 0 && data !== undefined && sound.length === Object.keys(data).length;
  return { entries: Object.fromEntries(sound) as Entries, isWhole };
}

/** API keys, kept outside the database so that no backup or export can hold one. */
export class Secrets {
  readonly #path: string;
  readonly #cipher: SecretCipher | undefined;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(path: string, cipher?: SecretCipher) {
    this.#path = path;
    this.#cipher = cipher;
  }

  async protection(): Promise<SecretProtection> {
    const stored = Object.values(await this.#readable());
    if (!this.#cipher || stored.some(({ encrypted }) => !encrypted)) return 'file';
    return stored.length > 0 ? 'keychain' : 'untried';
  }

  /** A secret that this host cannot decrypt counts as missing, and is left for the host that can. */
  async get(name: string): Promise<string | undefined> {
    const stored = (await this.#readable())[name];
    return stored?.encrypted ? this.#cipher?.decrypt(stored.value).catch(() => undefined) : stored?.value;
  }

  /** An empty secret removes the stored one. */
  set(name: string, secret: string): Promise<void> {
    const written = this.#lastWrite.then(() => this.#write(name, secret));
    this.#lastWrite = written.catch(() => undefined);
    return written;
  }

  async #write(name: string, secret: string): Promise<void> {
    const bytes = await this.#read();
    const { entries, isWhole } = salvage(bytes);
    const { [name]: replaced, ...secrets } = entries;
    if (!secret && !replaced) return;
    const sealed = secret && (await this.#cipher?.encrypt(secret));
    if (secret) secrets[name] = { value: sealed || secret, encrypted: Boolean(sealed) };
    await mkdir(dirname(this.#path), { recursive: true });
    if (!isWhole) await writeFile(`${this.#path}${DAMAGED}`, bytes, { mode: 0o600, flush: true, flag: 'a' });
    await writeFile(`${this.#path}${UNFINISHED}`, JSON.stringify(secrets), { mode: 0o600, flush: true });
    await rename(`${this.#path}${UNFINISHED}`, this.#path);
  }

  /** A file that cannot be read means that the user is asked for the key again, never that the app fails to start. */
  #readable(): Promise<Entries> {
    return this.#read().then(
      (bytes) => salvage(bytes).entries,
      () => ({}),
    );
  }

  async #read(): Promise<Buffer> {
    try {
      return await readFile(this.#path);
    } catch (error) {
      const code = systemCodeOf(error);
      if (code === 'ENOENT') return Buffer.from('{}');
      const message = `${this.#path} cannot be read (${code}), so nothing was saved over the keys in it. Check its permissions.`;
      throw new RapportError('DATA_UNWRITABLE', message, { cause: error });
    }
  }
}
