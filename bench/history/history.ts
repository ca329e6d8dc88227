import { hash } from 'node:crypto';
import * as files from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pair } from '../../core/features/profiles/sql.ts';
import { givenSettings } from '../../core/models/chat/model-settings.ts';
import { type Core, type CoreOptions, openCore } from '../../core/open-core.ts';
import { DATABASE_FILE } from '../../core/platform/database/database.ts';
import { MIGRATIONS } from '../../core/platform/database/migrations/index.ts';
import { HISTORY_END, writeChatFile } from './chat-file.ts';
import { CACHE_FOLDER } from './embeddings.ts';
import { liveThrough } from './live-through.ts';
import { type Provider, startModel } from './model-server.ts';
import { talk } from './talk.ts';

export const PAIR = { personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' };

/** `lived` has all that years of talk leave. `imported` is the same talk just after its import, with no index yet. */
export type HistoryKind = 'lived' | 'imported';

export const temporaryFolder = () => files.mkdtempDisposableSync(join(tmpdir(), 'rapport-bench-'));

/** A clock that starts where the histories end. */
export function clockAfterHistory(): () => Date {
  const offsetMs = HISTORY_END - Date.now();
  return () => new Date(Date.now() + offsetMs);
}

export function openBenchCore(dataFolder: string, provider?: Provider, options: Partial<CoreOptions> = {}) {
  const models = provider && givenSettings({ provider });
  const core = openCore({ program: 'a benchmark', dataFolder, models, now: clockAfterHistory(), ...options });
  return { ...core, [Symbol.asyncDispose]: core.close };
}

/** As the first run leaves a folder. */
export function finishSetUp(core: Core): Pair {
  core.profiles.updatePreferences({ setupDone: true });
  return core.profiles.meet(PAIR);
}

async function build(messages: number, kind: HistoryKind, folder: string): Promise<void> {
  using model = await startModel();
  const time = { at: HISTORY_END };
  await using core = openBenchCore(folder, model.provider, { now: () => new Date(time.at) });
  const path = join(folder, 'conversations.json');
  const pair = finishSetUp(core);
  writeChatFile(path, await talk(messages));
  await core.transfer.imports.run({ path, pair });
  if (kind === 'lived') await liveThrough(core, pair, time);
}

/** Builds the database once for each schema, and drops those of earlier schemas. */
async function cachedDatabase(messages: number, kind: HistoryKind): Promise<string> {
  const stem = join(CACHE_FOLDER, `${kind}-${messages}-`);
  const path = `${stem}${hash('sha256', JSON.stringify(MIGRATIONS)).slice(0, 8)}.db`;
  if (files.existsSync(path)) return path;
  console.error(`Building the ${kind} history of ${messages} messages, which is kept in ${CACHE_FOLDER}`);
  using folder = temporaryFolder();
  await build(messages, kind, folder.path);
  files.mkdirSync(CACHE_FOLDER, { recursive: true });
  for (const name of files.readdirSync(CACHE_FOLDER)) {
    if (join(CACHE_FOLDER, name).startsWith(stem)) files.rmSync(join(CACHE_FOLDER, name));
  }
  files.copyFileSync(join(folder.path, DATABASE_FILE), `${path}.partial`);
  files.renameSync(`${path}.partial`, path);
  return path;
}

/** A temporary data folder with a history in it. The copy is on the disk, so that no commit waits for it. */
export async function historyFolder(messages: number, kind: HistoryKind = 'lived') {
  const source = await cachedDatabase(messages, kind);
  const folder = temporaryFolder();
  const copy = join(folder.path, DATABASE_FILE);
  files.copyFileSync(source, copy);
  const descriptor = files.openSync(copy, 'r+');
  files.fsyncSync(descriptor);
  files.closeSync(descriptor);
  return folder;
}
