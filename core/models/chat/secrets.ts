import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { z } from 'zod';

export const SECRETS_FILE = 'secrets.json';

/** `keychain`: encrypted by the operating system. `file`: in a file that only this user can read. */
export type SecretProtection = 'keychain' | 'file';

/** Encrypts secrets on their way to the file. The desktop supplies one; elsewhere they are stored as they are. */
export interface SecretCipher {
  protection(): Promise<SecretProtection>;
  encrypt(secret: string): Promise<string>;
  decrypt(stored: string): Promise<string>;
}

const fileSchema = z.record(z.string(), z.object({ value: z.string(), encrypted: z.boolean() }));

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
    return (await this.#cipher?.protection()) ?? 'file';
  }

  /** A secret that this host cannot decrypt counts as missing, and is left for the host that can. */
  async get(name: string): Promise<string | undefined> {
    const stored = (await this.#read())[name];
    return stored?.encrypted ? this.#cipher?.decrypt(stored.value).catch(() => undefined) : stored?.value;
  }

  /** An empty secret removes the stored one. */
  set(name: string, secret: string): Promise<void> {
    const written = this.#lastWrite.then(() => this.#write(name, secret));
    this.#lastWrite = written.catch(() => undefined);
    return written;
  }

  async #write(name: string, secret: string): Promise<void> {
    const { [name]: _replaced, ...secrets } = await this.#read();
    const cipher = (await this.protection()) === 'keychain' ? this.#cipher : undefined;
    if (secret)
      secrets[name] = { value: cipher ? await cipher.encrypt(secret) : secret, encrypted: cipher !== undefined };
    await mkdir(dirname(this.#path), { recursive: true });
    await writeFile(`${this.#path}.new`, JSON.stringify(secrets), { mode: 0o600, flush: true });
    await rename(`${this.#path}.new`, this.#path);
  }

  /** A missing or damaged file means that the user is asked for the key again, never that the app fails to start. */
  async #read(): Promise<z.infer<typeof fileSchema>> {
    try {
      return fileSchema.parse(JSON.parse(await readFile(this.#path, 'utf8')));
    } catch {
      return {};
    }
  }
}
