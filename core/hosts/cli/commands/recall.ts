import { type Command, Option } from 'commander';
import type { Recalled, RecallOptions } from '../../../features/memory/recall.ts';
import { MEMORY_KINDS } from '../../../features/memory/rules/kinds.ts';
import type { Core } from '../../../open-core.ts';
import { excerpt } from '../../../platform/text.ts';
import { type CommonFlags, flagsOf, wholeNumber } from '../flags.ts';
import { forEachInput } from '../input.ts';
import { print, printJson } from '../output.ts';
import { pairKeyOf, withCore } from '../with-core.ts';

type RecallFlags = Pick<RecallOptions, 'limit' | 'kind'>;

const EXCERPT_CHARACTERS = 200;

function lineOf({ score, kind, role, at, text }: Recalled): string {
  // The Swedish locale writes a local date as year-month-day.
  const day = at ? new Date(at).toLocaleDateString('sv') : '';
  const what = kind === 'message' && role ? role : kind;
  return `${score.toFixed(2)}  ${what.padEnd(9)}  ${day.padEnd(10)}  ${excerpt(text, EXCERPT_CHARACTERS)}`;
}

async function recall(core: Core, words: string[], flags: CommonFlags & RecallFlags): Promise<void> {
  const key = await pairKeyOf(flags);
  // An unknown persona is reported once, and not for each query.
  core.profiles.look(key);
  await forEachInput(words, flags, async (query) => {
    const found = await core.memory.recall(core.profiles.look(key), query, {
      limit: flags.limit,
      kind: flags.kind,
    });
    if (flags.json) printJson(found);
    else print(`${found.map(lineOf).join('\n') || 'Nothing of that kind is remembered yet.'}\n`);
  });
}

export function addRecall(program: Command): void {
  const command = program
    .command('recall')
    .description('search memory with the ranking that a turn uses; needs no language model')
    .argument('[query...]', 'one query; without it, each line of stdin')
    .option('--limit <count>', 'the most results (default: 10)', wholeNumber(1))
    .addOption(new Option('--kind <kind>', 'only this kind of memory').choices(MEMORY_KINDS));
  command.action((words: string[]) => {
    const flags = flagsOf<RecallFlags>(command);
    return withCore(flags, { program: 'rapport recall', access: 'guest' }, (core) => recall(core, words, flags));
  });
}
