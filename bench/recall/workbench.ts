import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Pair } from '../../core/features/profiles/sql.ts';
import { type Core, type CoreOptions, openCore } from '../../core/open-core.ts';

export interface Line {
  speaker: string;
  isUser: boolean;
  text: string;
  at: number;
}

/** Runs work on a core in a new data folder, and removes that afterwards. */
export async function withCore<Result>(options: Partial<CoreOptions>, work: (core: Core) => Promise<Result>) {
  const dataFolder = await mkdtemp(join(tmpdir(), 'rapport-bench-'));
  const core = openCore({ program: 'a benchmark', dataFolder, ...options });
  try {
    return await work(core);
  } finally {
    await core.close();
    await rm(dataFolder, { recursive: true, force: true });
  }
}

export const pairFor = (core: Core, userId: string): Pair =>
  core.profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId });

/** Writes the lines as a SillyTavern chat, and has the product import it. */
export async function importChat(core: Core, pair: Pair, lines: Line[], { learn = false } = {}): Promise<void> {
  const path = join(core.store.folder, 'chat.jsonl');
  const records = lines.map(({ speaker, isUser, text, at }) => ({
    name: speaker,
    is_user: isUser,
    send_date: new Date(at).toISOString(),
    mes: text,
  }));
  await writeFile(path, records.map((record) => JSON.stringify(record)).join('\n'));
  await core.transfer.imports.run({ path, pair, learn });
}

export function printFigures(figures: unknown): void {
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value), 2));
}
