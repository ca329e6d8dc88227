import type { Command } from 'commander';
import { allScores } from '../../../models/small/emotions.ts';
import type { Reading } from '../../../models/small/reading.ts';
import { modelsFolder } from '../../../platform/locations.ts';
import { checkMessage } from '../../../platform/validate.ts';
import { type CommonFlags, flagsOf } from '../flags.ts';
import { forEachInput } from '../input.ts';
import { downloadReporter, print, printJson } from '../output.ts';

function show({ scores, labels, route, stance, crisis, danger }: Reading, { json }: CommonFlags): void {
  const all = allScores(scores);
  const emotions = labels.map((label) => `${label} ${all[label].toFixed(2)}`).join(', ') || 'no clear emotion';
  if (json) printJson({ scores: all, labels, route, stance, crisis, danger });
  else
    print(
      `${emotions} | stance: ${stance} | route: ${route} | crisis: ${crisis ? 'yes' : 'no'}${danger ? ' | in danger from someone' : ''}`,
    );
}

async function perceive(words: string[], flags: CommonFlags): Promise<void> {
  const { openInference } = await import('../../../models/small/open-inference.ts');
  const inference = openInference({ modelsFolder: modelsFolder(), onProgress: downloadReporter() });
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
