import { join } from 'node:path';
import { z } from 'zod';
import { setAsideIn } from '../../features/transfer/index.ts';
import { MINUTE_MS } from '../../language/time.ts';
import type { Core } from '../../open-core.ts';
import { DATABASE_FILE, isEncrypted } from '../../platform/database/database.ts';
import { plainFiles } from '../../platform/encryption/convert.ts';
import { locked, type NewSecrets, setSecrets } from '../../platform/encryption/folder-key.ts';
import { readKeys, writeKeys } from '../../platform/encryption/key-files.ts';
import { isReachable, type Keychain, systemKeychain } from '../../platform/encryption/keychain.ts';
import { newKey, unwrapTyped } from '../../platform/encryption/keys.ts';
import { decryptFolder, encryptFolder } from '../../platform/encryption/switch.ts';
import { RapportError } from '../../platform/errors.ts';
import type { Progress } from '../../platform/workers.ts';
import { hangLockSign, removeLockSign } from './lock-sign.ts';

const SETTING = 'lock';
const LONGEST_TIMER_MS = 2 ** 31;

export const lockSettingsSchema = z.object({
  idleMinutes: z.int().min(1).max(1_440).nullable().describe('How long without use locks the app. Null is never'),
  wasOffered: z.boolean().describe('Whether the app has offered encryption'),
});
export type LockSettings = z.infer<typeof lockSettingsSchema>;
const DEFAULTS: LockSettings = { idleMinutes: 15, wasOffered: false };

export const protectionSchema = lockSettingsSchema.extend({
  isEncrypted: z.boolean(),
  hasPassphrase: z.boolean(),
  hasRecoveryCode: z.boolean(),
  plainFiles: z.array(z.string()).describe('In an encrypted folder, the files that could not be encrypted'),
});
export type ProtectionView = z.infer<typeof protectionSchema>;

/** As much of a `CoreHolder` as this needs. */
interface Holder {
  readonly folder: string;
  readonly state: Core | RapportError;
  readonly isLocked: boolean;
  key: string | undefined;
  change(work: () => void | Promise<void>): Promise<void>;
  eachCore(listener: (core: Core) => void): void;
}

type OnProgress = (progress: Progress) => void;

const refuse = (message: string) => new RapportError('INVALID_ARGUMENT', message);

/** The encryption and the lock of a held data folder. */
export class Protection {
  /** Called when a reminder falls due behind the lock. */
  onHiddenReminder: (() => void) | undefined;
  readonly #holder: Holder;
  readonly #keychain: Keychain;
  readonly #locksWhenIdle: boolean;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    holder: Holder,
    { keychain = systemKeychain, locksWhenIdle }: { keychain?: Keychain; locksWhenIdle: boolean },
  ) {
    this.#holder = holder;
    this.#keychain = keychain;
    this.#locksWhenIdle = locksWhenIdle;
    if (holder.isLocked) hangLockSign(holder.folder);
    holder.eachCore((core) => {
      removeLockSign(holder.folder);
      this.noteUse();
      // Locking would stop a download that the user has walked away from.
      core.events.subscribe(({ type }) => type === 'download' && this.noteUse());
    });
  }

  view(): ProtectionView {
    const { folder } = this.#holder;
    const keys = readKeys(folder);
    const setAside = setAsideIn(folder).map((each) => join(each, DATABASE_FILE));
    return {
      ...this.#settings(),
      isEncrypted: keys !== undefined,
      hasPassphrase: keys?.passphrase !== undefined,
      hasRecoveryCode: keys?.recoveryCode !== undefined,
      plainFiles: keys ? [...plainFiles(folder), ...setAside.filter((path) => !isEncrypted(path))] : [],
    };
  }

  hasKeychain(): boolean {
    return isReachable(this.#keychain);
  }

  configure(changes: Partial<LockSettings>): void {
    const { store, events } = this.#core();
    store.settings.write(SETTING, { ...this.#settings(), ...changes });
    this.noteUse();
    events.changed('settings');
  }

  async encrypt(secrets: Required<NewSecrets>, onProgress?: OnProgress): Promise<void> {
    const { folder } = this.#holder;
    this.configure({ wasOffered: true });
    await this.#holder.change(async () => {
      if (readKeys(folder)) throw refuse('The data is encrypted already.');
      const key = newKey();
      await encryptFolder({ folder, key, keychain: this.#keychain, onProgress }, secrets);
      this.#holder.key = key;
    });
  }

  async decrypt(current: string | undefined, onProgress?: OnProgress): Promise<void> {
    const key = this.#keyBy(current);
    this.configure({ wasOffered: true });
    await this.#holder.change(async () => {
      const { folder } = this.#holder;
      const keys = readKeys(folder);
      await decryptFolder({ folder, key, keychain: this.#keychain, onProgress });
      this.#holder.key = undefined;
      // A damaged database stays encrypted, and someone may still want to rescue it.
      for (const each of setAsideIn(folder)) if (keys && !readKeys(each)) writeKeys(each, keys);
    });
  }

  changeSecrets(current: string | undefined, secrets: NewSecrets): void {
    setSecrets(this.#holder.folder, this.#keyBy(current), secrets, this.#keychain);
    this.configure({});
  }

  canLock(): boolean {
    return this.#holder.key !== undefined && readKeys(this.#holder.folder)?.passphrase !== undefined;
  }

  /** Closes the core and lets go of the key. */
  async lock(): Promise<void> {
    if (!this.canLock()) throw refuse('Only data with a passphrase can be locked. Set one in Settings.');
    const { state, folder } = this.#holder;
    const waitMs = state instanceof RapportError ? null : state.initiative.checkIns.untilNextReminder();
    await this.#holder.change(() => {
      this.#holder.key = undefined;
      hangLockSign(folder);
    });
    this.#after(waitMs, () => this.onHiddenReminder?.());
  }

  /** Starts the idle time again. */
  noteUse(): void {
    if (this.#holder.state instanceof RapportError) return;
    const minutes = this.#locksWhenIdle && this.canLock() ? this.#settings().idleMinutes : null;
    this.#after(minutes && minutes * MINUTE_MS, () => void this.lock().catch(() => undefined));
  }

  close(): void {
    clearTimeout(this.#timer);
    removeLockSign(this.#holder.folder);
  }

  #after(waitMs: number | null, work: () => void): void {
    clearTimeout(this.#timer);
    if (waitMs !== null && waitMs < LONGEST_TIMER_MS) this.#timer = setTimeout(work, waitMs).unref();
  }

  /** Whoever finds the app unlocked must not be able to take the passphrase away. */
  #keyBy(current: string | undefined): string {
    const keys = readKeys(this.#holder.folder);
    if (!keys) throw refuse('The data is not encrypted.');
    const key = keys.passphrase ? unwrapTyped(keys, current) : this.#holder.key;
    if (key) return key;
    throw locked('The data', keys, Boolean(current));
  }

  #settings(): LockSettings {
    return { ...DEFAULTS, ...this.#core().store.settings.read(SETTING, lockSettingsSchema.partial().prefault({})) };
  }

  #core(): Core {
    const { state } = this.#holder;
    if (state instanceof RapportError) throw state;
    return state;
  }
}
