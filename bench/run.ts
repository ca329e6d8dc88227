/** Runs every benchmark, or those named: `npm run bench -- [NAME…] [--data DIR]`. docs/benchmarks.md has the flags. */
import { existsSync, globSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { succeeds } from '../scripts/tools.ts';

interface DataSets {
  /** The folder that holds them all. */
  data?: string;
  /** The folder that holds GoEmotions' `dev.tsv`. */
  goemotions?: string;
  /** LoCoMo's conversations, as one JSON file. */
  locomo?: string;
  /** The folder of REALTALK's chats. */
  realtalk?: string;
}

function skipped(what: string, flags: string): undefined {
  console.log(`Skipped ${what}, which needs ${flags}.`);
}

const CONVERSATION_FLAGS = ['set', 'talks', 'only', 'temperature', 'prepared', 'out', 'verdicts'];

type Inputs = DataSets & { model?: string; mem0?: string; conversation: string[] };

const flagsOf = (paths: Record<string, string | undefined>) =>
  Object.entries(paths).flatMap(([flag, path]) => (path ? [`--${flag}`, path] : []));

/** The arguments for the file of each name in this folder, or nothing if it cannot run. */
const BENCHMARKS: Record<string, (inputs: Inputs) => string[] | undefined> = {
  perception({ data, goemotions, locomo }) {
    if (!data) skipped('the public sets of crises and of other languages', '--data DIR');
    if (!goemotions) skipped('the emotion score', '--goemotions DIR or --data DIR');
    if (!locomo) skipped('the count of false alarms in friendly chat', '--locomo FILE or --data DIR');
    return flagsOf({ data, goemotions, locomo });
  },
  recall({ locomo, realtalk, mem0 }) {
    if (!locomo && !realtalk) return skipped('recall', '--locomo FILE or --data DIR');
    if (!mem0) skipped('the comparison with mem0ai', '--mem0 DIR');
    return flagsOf({ locomo, realtalk, mem0 });
  },
  'first-token': () => [],
  encryption: () => [],
  'vector-search': () => [],
  'prompt-cache': ({ model }) => (model ? ['--model', model] : []),
  stalls: () => [],
  launch: () => [],
  scrolling: () => [],
  'memory-use': () => [],
  replay: () => [],
  import: () => [],
  extraction({ model, conversation }) {
    const set = conversation.filter((flag) => /^--set=(?:tuning|held-out)$/.test(flag));
    return model ? ['--model', model, ...set] : skipped('extraction', 'a chat model: --model ID');
  },
  conversation({ model, conversation }) {
    if (model) return ['--model', model, ...conversation];
    return conversation.length > 0 ? conversation : skipped('conversation', 'a chat model: --model ID');
  },
};

/** npm runs scripts in the package's folder, and paths are meant from where the command was typed. */
function existing(flag: string, ...segments: string[]): string {
  const path = resolve(process.env.INIT_CWD ?? '.', ...segments);
  if (!existsSync(path)) throw new Error(`--${flag}: there is no ${path}.`);
  return path;
}

function locate({ data, goemotions, locomo }: DataSets): DataSets {
  const cwd = data && existing('data', data);
  const inData = (pattern: string) => cwd && globSync(pattern, { cwd }).map((path) => join(cwd, path))[0];
  const emotions = goemotions ? existing('goemotions', goemotions, 'dev.tsv') : inData('goemotions/dev.tsv');
  return {
    data: cwd,
    goemotions: emotions && dirname(emotions),
    locomo: locomo ? existing('locomo', locomo) : inData('locomo/*.json'),
    realtalk: inData('realtalk'),
  };
}

export async function runBenchmarks(args: string[]): Promise<void> {
  const text = { type: 'string' } as const;
  const passedOn = Object.fromEntries(CONVERSATION_FLAGS.map((flag) => [flag, text]));
  const options = { ...passedOn, data: text, goemotions: text, locomo: text, model: text, mem0: text };
  const { values, positionals: names } = parseArgs({ args, options, allowPositionals: true });
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown) throw new Error(`There is no benchmark ${unknown}. There are ${Object.keys(BENCHMARKS).join(', ')}.`);
  const model = values.model?.endsWith('.gguf') ? existing('model', values.model) : values.model;
  const mem0 = values.mem0 && resolve(process.env.INIT_CWD ?? '.', values.mem0);
  const conversation = Object.entries(values).flatMap(([flag, value]) =>
    flag in passedOn ? `--${flag}=${value}` : [],
  );
  const inputs = { ...locate(values), model, mem0, conversation };
  console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.version}`);
  for (const [name, argumentsFor] of Object.entries(BENCHMARKS)) {
    if (names.length > 0 && !names.includes(name)) continue;
    console.log(`\n== ${name}`);
    const words = argumentsFor(inputs);
    // Each has a process of its own, so that none inherits another's heap or warm code.
    if (words && !(await succeeds(process.execPath, [join('bench', `${name}.ts`), ...words]))) process.exitCode = 1;
  }
}
