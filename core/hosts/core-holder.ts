import { existsSync, mkdirSync, statSync } from 'node:fs';
import {
  type BackupComparison,
  BackupFolder,
  deleteDataFiles,
  restoreBackup,
  runBackupJob,
  setAside,
} from '../features/transfer/index.ts';
import { type Core, type CoreOptions, openCore } from '../open-core.ts';
import { type Clock, makeClock } from '../platform/clock.ts';
import { checkDatabase, isDamage } from '../platform/database/backup-files.ts';
import type { DatabaseFile } from '../platform/database/database.ts';
import { type FolderLock, lockFolder } from '../platform/database/folder-lock.ts';
import { explain, openStore } from '../platform/database/open-store.ts';
import { locked, removeKeys, unlockFolder } from '../platform/encryption/folder-key.ts';
import { keysCarriedBy, readKeys } from '../platform/encryption/key-files.ts';
import { unwrapTyped } from '../platform/encryption/keys.ts';
import { closed, RapportError, systemCodeOf, toRapportError } from '../platform/errors.ts';
import { dataFolder } from '../platform/locations.ts';
import { Protection } from './protection/protection.ts';

/** A database up to this size is checked before it is opened, in a fraction of a second. A larger one, beside its use. */
const CHECKED_AT_ONCE_BYTES = 16 * 2 ** 20;
/** Reading a large file would slow the first screen. */
const CHECK_AFTER_LAUNCH_MS = 5_000;

export interface RestoreOptions {
  bringBackDeleted?: boolean;
  /** For a backup of another data folder. */
  passphrase?: string;
}

function blameBackup(error: unknown): never {
  if (!isDamage(error)) throw error;
  throw new RapportError('INVALID_FILE', 'That backup is damaged, and nothing was changed. Choose another.');
}

/**
 * The core of a long-running host, which can be closed and opened again under it: to lock or encrypt the data, to
 * restore a backup, to recover from damage, or to delete everything. It holds the data folder throughout.
 */
export class CoreHolder {
  readonly folder: string;
  readonly backups: BackupFolder;
  readonly protection: Protection;
  /** The data key, while an encrypted folder is unlocked. */
  key: string | undefined;
  readonly #options: CoreOptions;
  readonly #launchPassphrase: string | undefined;
  readonly #clock: Clock;
  readonly #lock: FolderLock;
  readonly #listeners: ((core: Core) => void)[] = [];
  #state: Core | RapportError;
  #changes: Promise<unknown> = Promise.resolve();
  #checking: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** Throws as `openCore` does, except for a database that is damaged or locked. */
  constructor({ passphrase, ...options }: CoreOptions) {
    this.#options = options;
    this.#launchPassphrase = passphrase;
    this.#clock = makeClock(options.now);
    this.folder = dataFolder(options.dataFolder);
    this.backups = new BackupFolder(this.folder);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      this.#lock = lockFolder(this.folder, options.program);
    } catch (error) {
      throw explain(error, this.folder);
    }
    this.#state = this.#open(passphrase);
    const isWaiting = isDamage(this.#state) || (this.isLocked && !passphrase);
    if (this.#state instanceof RapportError && !isWaiting) {
      this.#lock.release();
      throw this.#state;
    }
    // Nobody may be there to unlock a server that was started with its passphrase.
    this.protection = new Protection(this, { keychain: options.keychain, locksWhenIdle: !passphrase });
  }

  /** The open core, or why there is none. */
  get state(): Core | RapportError {
    return this.#state;
  }

  get isLocked(): boolean {
    return systemCodeOf(this.#state) === 'DATA_LOCKED';
  }

  /** The state once no change is under way. */
  async settled(): Promise<Core | RapportError> {
    await this.#changes;
    return this.#state;
  }

  /** Calls the listener with the open core, and with each that takes its place. */
  eachCore(listener: (core: Core) => void): void {
    this.#listeners.push(listener);
    if (!(this.#state instanceof RapportError)) listener(this.#state);
  }

  /** The backup is verified before anything is touched. */
  async restore(id: string, { bringBackDeleted = false, passphrase }: RestoreOptions = {}): Promise<void> {
    const backup = this.#backup(id, passphrase);
    await runBackupJob('verify', backup).catch(blameBackup);
    await this.change((wasDamaged) => {
      const restoring = { backup, live: this.#live(), isLiveSound: !wasDamaged, bringBackDeleted };
      return restoreBackup(this.folder, restoring, this.#clock.now());
    });
  }

  /** What restoring would lose, and what it could bring back. Null when there is no sound database to compare with. */
  async compare(id: string, passphrase?: string): Promise<BackupComparison | null> {
    const backup = this.#backup(id, passphrase);
    return isDamage(await this.settled()) ? null : runBackupJob('compare', this.#live(), backup).catch(blameBackup);
  }

  async unlock(passphrase: string | undefined): Promise<void> {
    await this.settled();
    if (!this.isLocked) return;
    const key = unlockFolder(this.folder, { passphrase, keychain: this.#options.keychain });
    await this.change(() => {
      this.key = key;
    });
  }

  async startAfresh(): Promise<void> {
    if (!isDamage(await this.settled())) {
      throw new RapportError('INVALID_ARGUMENT', 'The database is not damaged, so there is nothing to set aside.');
    }
    await this.change((wasDamaged) => {
      if (!wasDamaged) return;
      setAside(this.folder, this.#clock.now());
      const { folder, key } = this;
      openStore({ folder, key, program: this.#options.program, access: 'owner', startsAfresh: true }).close();
    });
  }

  /** Conversations, personas, settings, backups and keys. */
  deleteEverything(): Promise<void> {
    return this.change(() => {
      deleteDataFiles(this.folder);
      removeKeys(this.folder, this.#options.keychain);
      // A server that was started with a passphrase has no first run to offer encryption again.
      this.key = this.key && unlockFolder(this.folder, { passphrase: this.#launchPassphrase });
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#changes;
    this.protection.close();
    await this.#closeCore(closed());
    this.#lock.release();
  }

  #live(): DatabaseFile {
    return { path: this.backups.databasePath, key: this.key };
  }

  #backup(id: string, passphrase: string | undefined): DatabaseFile {
    const path = this.backups.pathOf(id);
    const keys = keysCarriedBy(path);
    if (!keys || keys.id === readKeys(this.folder)?.id) return { path, key: this.key };
    const key = unwrapTyped(keys, passphrase);
    if (key) return { path, key };
    throw locked('That backup', keys, Boolean(passphrase));
  }

  #open(passphrase?: string): Core | RapportError {
    const path = this.backups.databasePath;
    try {
      this.key ??= unlockFolder(this.folder, { passphrase, keychain: this.#options.keychain });
      const bytes = existsSync(path) ? statSync(path).size : 0;
      if (bytes > 0 && bytes <= CHECKED_AT_ONCE_BYTES) checkDatabase(this.#live());
      const core = openCore({ ...this.#options, key: this.key });
      if (bytes > CHECKED_AT_ONCE_BYTES) setTimeout(() => this.#check(core), CHECK_AFTER_LAUNCH_MS).unref();
      core.events.subscribe(() => core.transfer.backups.failure?.code === 'DATA_DAMAGED' && this.#noteDamage(core));
      return core;
    } catch (error) {
      return isDamage(error) ? this.#damage() : toRapportError(error);
    }
  }

  #damage(): RapportError {
    const advice = 'It has not been changed. Open the app to restore a backup or start afresh.';
    return new RapportError('DATA_DAMAGED', `${this.backups.databasePath} is damaged or missing. ${advice}`);
  }

  #check(core: Core): void {
    if (this.#state !== core) return;
    this.#checking = runBackupJob('check', this.#live()).catch((error) => isDamage(error) && this.#noteDamage(core));
  }

  #noteDamage(core: Core): void {
    const stop = async () => {
      if (this.#state !== core || this.#isClosed) return;
      await this.#closeCore(this.#damage());
      core.events.emit({ type: 'replaced' });
    };
    this.#changes = this.#changes.then(stop).catch(() => undefined);
  }

  async #closeCore(reason: RapportError): Promise<void> {
    const before = this.#state;
    this.#state = reason;
    await Promise.all([this.#checking, before instanceof RapportError || before.close()]);
  }

  /** Runs `work` with no core open. Whether or not it succeeds, whatever it leaves is opened. */
  change(work: (wasDamaged: boolean) => void | Promise<void>): Promise<void> {
    const changed = this.#changes.then(async () => {
      if (this.#isClosed) throw closed();
      const before = this.#state;
      try {
        await this.#closeCore(closed());
        await work(isDamage(before));
      } catch (error) {
        throw toRapportError(error);
      } finally {
        const after = this.#open();
        this.#state = after;
        if (!(after instanceof RapportError)) for (const listener of this.#listeners) listener(after);
        if (!(before instanceof RapportError)) before.events.emit({ type: 'replaced' });
      }
    });
    this.#changes = changed.catch(() => undefined);
    return changed;
  }
}
