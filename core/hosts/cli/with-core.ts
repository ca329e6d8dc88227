import type { PairKey } from '../../features/profiles/sql.ts';
import type { Core, CoreOptions } from '../../open-core.ts';
import type { CoreHolder } from '../core-holder.ts';
import type { CommonFlags } from './flags.ts';
import { note } from './output.ts';
import { downloadReporter } from './progress.ts';

/** A guest works beside the process that holds the data folder, and runs no turns. */
type Opening = Pick<CoreOptions, 'program' | 'access'>;

async function optionsFrom(flags: CommonFlags, opening: Opening): Promise<CoreOptions> {
  const { adjustSettings, adjustsSavedSettings, settingsFromFlags } = await import('./model-flags.ts');
  const models = settingsFromFlags(flags);
  const { openCore } = await import('../../open-core.ts');
  const options = { ...opening, dataFolder: flags.data, log: flags.verbose ? note : undefined };
  if (models || !adjustsSavedSettings(flags)) return { ...options, models };
  const core = openCore(options);
  const saved = core.models.chat.settings();
  await core.close();
  return { ...options, models: adjustSettings(saved, flags) };
}

function showDownloads({ events }: Core): void {
  const report = downloadReporter();
  events.subscribe((event) => event.type === 'download' && report(event));
}

/** Opens the data folder as the flags say, shows downloads on stderr, and closes it however `work` ends. */
export async function withCore<Result>(
  flags: CommonFlags,
  opening: Opening,
  work: (core: Core) => Promise<Result>,
): Promise<Result> {
  const { openCore } = await import('../../open-core.ts');
  const core = openCore(await optionsFrom(flags, opening));
  showDownloads(core);
  try {
    return await work(core);
  } finally {
    await core.close();
  }
}

/** The same for a host, which goes on when the database is damaged or restored. */
export async function withHolder(flags: CommonFlags, program: string, work: (holder: CoreHolder) => Promise<void>) {
  const { CoreHolder } = await import('../core-holder.ts');
  const holder = new CoreHolder(await optionsFrom(flags, { program }));
  holder.eachCore(showDownloads);
  await work(holder).finally(() => holder.close());
}

/** Whom a command is about. The app's own choice of persona and user plays no part. */
export async function pairKeyOf({ persona, user }: CommonFlags): Promise<PairKey> {
  const { DEFAULT_PERSONA_KEY } = await import('../../features/personas/built-in/index.ts');
  const { DEFAULT_USER_ID } = await import('../../features/profiles/fields.ts');
  return { personaKey: persona ?? DEFAULT_PERSONA_KEY, userId: user ?? DEFAULT_USER_ID };
}
