import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { SmallModelChoice } from '../../../models/small/choice.ts';
import { allScores } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { toRapportError } from '../../../platform/errors.ts';
import { checkMessage } from '../../../platform/limits.ts';
import { dataFolder, modelsFolder } from '../../../platform/locations.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { forEachInput } from '../input.ts';
import { note, print, printJson } from '../output.ts';
import { downloadReporter } from '../progress.ts';

/** The models that a turn in this folder would use. No folder is made for asking. */
async function savedChoice(folder: string): Promise<SmallModelChoice> {
  const { DATABASE_FILE } = await import('../../../platform/database/database.ts');
  if (!existsSync(join(folder, DATABASE_FILE))) return {};
  const { openStore } = await import('../../../platform/database/open-store.ts');
  const { readSmallModelChoice } = await import('../../../models/small/choice.ts');
  const store = openStore({ folder, program: 'rapport perceive', access: 'guest' });
  try {
    return readSmallModelChoice(store);
  } finally {
    store.close();
  }
}

function show({ scores, labels, route, stance, crisis }: Reading, { json }: CommonFlags): void {
  const all = allScores(scores);
  const emotions = labels.map((label) => `${label} ${all[label].toFixed(2)}`).join(', ') || 'no clear emotion';
  if (json) printJson({ scores: all, labels, route, stance, crisis });
  else print(`${emotions} | stance: ${stance} | route: ${route} | crisis: ${crisis ? 'yes' : 'no'}`);
}

async function perceive(words: string[], flags: CommonFlags): Promise<void> {
  const { openInference } = await import('../../../models/small/open-inference.ts');
  const choice = await savedChoice(dataFolder(flags.data)).catch((error) => {
    note(`The default emotion model is used. ${toRapportError(error).message}`);
    return {};
  });
  const inference = openInference({ ...choice, modelsFolder: modelsFolder(), onProgress: downloadReporter() });
  try {
    await forEachInput(words, flags, async (text) => show(await inference.read(checkMessage(text)), flags));
  } finally {
    await inference.close();
  }
}

export function addPerceive(program: Command): void {
  const command = program
    .command('perceive')
    .description('show what is read in a message; needs no language model')
    .argument('[message...]', 'one message; without it, each line of stdin');
  command.action((words: string[]) => perceive(words, flagsOf(command)));
}
