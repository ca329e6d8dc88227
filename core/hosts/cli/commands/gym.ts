import { type Command, Option } from 'commander';
import { flagsOf, wholeNumber } from '../flags.ts';
import { print, printJson } from '../output.ts';
import type { RunFlags } from '../run-gym.ts';

const loadGym = () => import('../../../features/gym/index.ts');

async function showList(command: Command): Promise<void> {
  const environments = (await loadGym()).list();
  if (flagsOf(command).json) return printJson(environments);
  for (const { id, difficulty, description } of environments) print(difficulty ? `  ${id}` : `${id}: ${description}`);
}

async function showInfo(wanted: string, command: Command): Promise<void> {
  const info = (await loadGym()).info(wanted);
  if (flagsOf(command).json) return printJson(info);
  print(`${info.id}: ${info.description}`);
  if (info.domain !== 'Companion') print(`Difficulty: ${info.difficulty ?? 'easy, medium or hard, by --difficulty'}`);
  print(`An episode: ${info.episodeSteps} tasks`);
  print(`An action: ${JSON.stringify(info.exampleAction)}\n\n${info.instructions}`);
}

export function addGym(program: Command): void {
  const gym = program.command('gym').description('grade a language model on small tasks');
  const list = gym.command('list').description('list the environments');
  list.action(() => showList(list));
  const info = gym.command('info').description('describe an environment').argument('<id>', 'from rapport gym list');
  info.action((id: string) => showInfo(id, info));
  const run = gym
    .command('run')
    .description('play episodes, and report accuracy and reward; a model plays a persona only with --persona')
    .argument('<id>', 'from rapport gym list')
    .addOption(new Option('--agent <kind>', 'who answers').choices(['random', 'model']).default('random'))
    .option('--episodes <count>', 'of ten tasks or one talk each (default: 1, or all talks)', wholeNumber(1))
    .option('--seed <number>', 'repeats a run (default: a new one, which is printed)', wholeNumber(0, 2 ** 52))
    .option('--difficulty <level>', 'easy, medium or hard, for an id that names none (default: easy)')
    .addOption(new Option('--system <system>', 'whose model answers (default: S1)').choices(['S1', 'S2']));
  run.action(async (id: string) => (await import('../run-gym.ts')).runGym(id, flagsOf<RunFlags>(run)));
}
