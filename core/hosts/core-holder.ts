import { existsSync, statSync } from 'node:fs';
import { BackupFolder, deleteDataFiles, restoreBackup, runBackupJob, setAside } from '../features/transfer/index.ts';
import { type Core, type CoreOptions, openCore } from '../open-core.ts';
import { type Clock, makeClock } from '../platform/clock.ts';
import { checkDatabase, isDamage } from '../platform/database/backup-files.ts';
import { type FolderLock, lockFolder } from '../platform/database/folder-lock.ts';
import { closed, RapportError, toRapportError } from '../platform/errors.ts';
import { dataFolder } from '../platform/locations.ts';

/** A database up to this size is checked before it is opened, in a fraction of a second. A larger one, beside its use. */
const CHECKED_AT_ONCE_BYTES = 16 * 2 ** 20;
/** Reading a large file would slow the first screen. */
const CHECK_AFTER_LAUNCH_MS = 5_000;

/**
 * The core of a long-running host, which can be closed and opened again under it: to restore a backup, to recover
 * from damage, or to delete everything. It holds the data folder throughout.
 */
export class CoreHolder {
  readonly folder: string;
  readonly backups: BackupFolder;
  readonly #options: CoreOptions;
  readonly #clock: Clock;
  readonly #lock: FolderLock;
  readonly #listeners: ((core: Core) => void)[] = [];
  #state: Core | RapportError;
  #changes: Promise<unknown> = Promise.resolve();
  #checking: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  /** Throws as `openCore` does, except for a damaged database. */
  constructor(options: CoreOptions) {
    this.#options = options;
    this.#clock = makeClock(options.now);
    this.folder = dataFolder(options.dataFolder);
    this.backups = new BackupFolder(this.folder);
    this.#state = this.#open();
    if (this.#state instanceof RapportError && !isDamage(this.#state)) throw this.#state;
    this.#lock = lockFolder(this.folder, options.program);
  }

  /** The open core, or why there is none. */
  get state(): Core | RapportError {
    return this.#state;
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
  async restore(id: string): Promise<void> {
    await runBackupJob({ task: 'verify', path: this.backups.pathOf(id) }).catch((error) => {
      if (!isDamage(error)) throw error;
      throw new RapportError('INVALID_FILE', 'That backup is damaged, and nothing was changed. Choose another.');
    });
    await this.#change((wasDamaged) => restoreBackup(this.folder, id, this.#clock.now(), wasDamaged));
  }

  async startAfresh(): Promise<void> {
    if (!isDamage(await this.settled())) {
      throw new RapportError('INVALID_ARGUMENT', 'The database is not damaged, so there is nothing to set aside.');
    }
    await this.#change((wasDamaged) => (wasDamaged ? setAside(this.folder, this.#clock.now()) : undefined));
  }

  /** Conversations, personas, settings, backups and keys. */
  deleteEverything(): Promise<void> {
    return this.#change(() => deleteDataFiles(this.folder));
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#changes;
    await this.#closeCore(closed());
    this.#lock.release();
  }

  #open(): Core | RapportError {
    const path = this.backups.databasePath;
    try {
      const bytes = existsSync(path) ? statSync(path).size : 0;
      // To SQLite an empty file is a new database, but one that has backups has lost its contents.
      if (bytes === 0 && existsSync(path) && this.backups.list().length > 0) return this.#damage();
      if (bytes > 0 && bytes <= CHECKED_AT_ONCE_BYTES) checkDatabase(path);
      const core = openCore(this.#options);
      if (bytes > CHECKED_AT_ONCE_BYTES) setTimeout(() => this.#check(core, path), CHECK_AFTER_LAUNCH_MS).unref();
      core.events.subscribe(() => core.transfer.backups.failure?.code === 'DATA_DAMAGED' && this.#noteDamage(core));
      return core;
    } catch (error) {
      return isDamage(error) ? this.#damage() : toRapportError(error);
    }
  }

  #damage(): RapportError {
    const advice = 'It has not been changed. Open the app to restore a backup or start afresh.';
    return new RapportError('DATA_DAMAGED', `${this.backups.databasePath} is damaged. ${advice}`);
  }

  #check(core: Core, path: string): void {
    if (this.#state !== core) return;
    this.#checking = runBackupJob({ task: 'check', path }).catch((error) => isDamage(error) && this.#noteDamage(core));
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

  /** Whether or not `work` succeeds, whatever it leaves is opened. */
  #change(work: (wasDamaged: boolean) => void | Promise<void>): Promise<void> {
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
