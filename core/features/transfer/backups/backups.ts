import { DAY_MS, MINUTE_MS } from '../../../language/time.ts';
import type { Clock } from '../../../platform/clock.ts';
import type { Backup } from '../../../platform/database/backup-names.ts';
import type { Store } from '../../../platform/database/open-store.ts';
import { type ErrorJson, RapportError, toRapportError } from '../../../platform/errors.ts';
import type { Events } from '../../../platform/events.ts';
import type { ForgottenWording } from '../../memory/index.ts';
import type { ProfileTables } from '../../profiles/index.ts';
import { hasTracesInBackups, leavingBackups, noteForgottenFacts } from '../sql/forgotten.ts';
import type { TransferQueue } from '../transfer-queue.ts';
import { BackupFolder, runBackupJob } from './backup-folder.ts';

interface Parts {
  store: Store & ProfileTables;
  clock: Clock;
  events: Events;
}

/** The first look waits until the window is up. Later ones are frequent, since timers stand still while a laptop sleeps. */
const FIRST_LOOK_MS = 5_000;
const LOOK_EVERY_MS = 10 * MINUTE_MS;

/** Makes the backups of an open database. Restoring one closes it, so that is `CoreHolder`'s job. */
export class Backups {
  /** Why the last automatic backup failed, until one succeeds. */
  failure: ErrorJson | null = null;
  readonly #parts: Parts;
  readonly #transfers: TransferQueue;
  readonly #folder: BackupFolder;
  #timer: NodeJS.Timeout | undefined;

  constructor(parts: Parts, transfers: TransferQueue) {
    this.#parts = parts;
    this.#transfers = transfers;
    this.#folder = new BackupFolder(parts.store.folder);
  }

  /** Older ones go only after the new one is verified. */
  make(kind: 'automatic' | 'manual'): Promise<Backup> {
    return this.#transfers.run({}, async () => {
      const backup = await this.#folder.add(kind, this.#parts.clock.now(), this.#parts.store.key);
      this.#folder.rotate();
      this.failure = null;
      this.#parts.events.changed('backups');
      return backup;
    });
  }

  /** Takes what has been forgotten out of every backup. What a crash or a bad file left is tried again next time. */
  async forget(wordings: ForgottenWording[] = []): Promise<void> {
    const { store, events } = this.#parts;
    if (!hasTracesInBackups(store.database)) return;
    await this.#transfers.run({}, async () => {
      const done = leavingBackups(store.database);
      if (this.#folder.list().length === 0) return done();
      const { left, twinIds } = await runBackupJob('forget', store.database.file, wordings);
      noteForgottenFacts(store.database, twinIds);
      if (left.length === 0) return done();
      const message = `What you had Rapport forget could not be taken out of ${left.join(', ')}. Delete that backup to be rid of it.`;
      this.failure = new RapportError('INVALID_FILE', message).toJSON();
      events.changed('backups');
    });
  }

  /** Makes the day's backup, unless there is one or nobody has talked yet. It never rejects: see `failure`. */
  async makeIfDue(): Promise<void> {
    const { store, clock, events } = this.#parts;
    try {
      const isRecent = ({ kind, at }: Backup) => kind === 'automatic' && Math.abs(clock.now() - at) < DAY_MS;
      await this.forget();
      if (store.pairs.list().length > 0 && !this.#folder.list().some(isRecent)) await this.make('automatic');
    } catch (error) {
      this.failure = toRapportError(error).toJSON();
      events.changed('backups');
    }
  }

  start(waitMs = FIRST_LOOK_MS): void {
    this.stop();
    this.#timer = setTimeout(() => {
      this.start(LOOK_EVERY_MS);
      void this.makeIfDue();
    }, waitMs).unref();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
