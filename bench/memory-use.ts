/** Resident memory as turns go by: `node bench/memory-use.ts [--messages 100000] [--turns 1000]`. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildIfStale, CORE } from '../scripts/build.ts';
import { HISTORY_END } from './history/chat-file.ts';
import { compared, median, verdict } from './history/figures.ts';
import { historyFolder, PAIR } from './history/history.ts';
import { startModel } from './history/model-server.ts';
import { heldOutMessages } from './history/talk.ts';

const MB = 2 ** 20;
const TARGET = { ratio: 1.1, megabytes: 600 };
/** A figure is the median over this many turns, since it rises and falls with garbage collection. None is forced. */
const SAMPLED_TURNS = 20;

async function measure(messages: number, turns: number): Promise<void> {
  await buildIfStale(CORE);
  using model = await startModel();
  using folder = await historyFolder(messages);
  const options = { personaKey: PAIR.personaKey, storagePath: folder.path, provider: model.provider };
  const input = JSON.stringify({ options, texts: await heldOutMessages(turns), offsetMs: HISTORY_END - Date.now() });
  const printed = execFileSync(process.execPath, [join(import.meta.dirname, 'history/long-talk.ts')], { input });
  const megabytes = JSON.parse(String(printed)).map((bytes: number) => bytes / MB);
  const [early, late] = [turns / 10, turns].map((turn) => median(megabytes.slice(0, turn).slice(-SAMPLED_TURNS)));
  const ratio = compared(late, early, { unit: 'MB', name: `after ${turns / 10}`, most: TARGET.ratio });
  console.log(`After ${turns} turns: ${ratio}; under ${TARGET.megabytes} MB: ${verdict(late < TARGET.megabytes)}`);
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '100000' }, turns: { type: 'string', default: '1000' } },
  });
  await measure(Number(values.messages), Number(values.turns));
}
