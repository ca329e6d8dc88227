/** The longest stall of the main thread: `node bench/stalls.ts [--messages 100000] [--turns 30]`. */
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { keepHeapSmall } from '../core/hosts/http/hosting/background-work.ts';
import { writeChatFile } from './history/chat-file.ts';
import { verdict } from './history/figures.ts';
import { historyFolder, openBenchCore, PAIR } from './history/history.ts';
import { startModel } from './history/model-server.ts';
import { heldOutMessages, talk } from './history/talk.ts';

const TARGET_MS = 50;
const IDLE_MS = 3_000;
const INDEXING_MS = 15_000;
const WRITE_EVERY_MS = 250;

function threadCpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e3;
}

/** Making the talk leaves garbage of the benchmark's own, whose collection would count as a stall. */
function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
}

/** A stall is the gap between two ticks of a 1 ms timer. The most CPU time in a gap tells our work from the machine's. */
async function watch(name: string, work: () => Promise<unknown>): Promise<void> {
  let last = { wallMs: performance.now(), cpuMs: threadCpuMs() };
  const longest = { wallMs: 0, cpuMs: 0 };
  const tick = () => {
    const now = { wallMs: performance.now(), cpuMs: threadCpuMs() };
    for (const clock of ['wallMs', 'cpuMs']) longest[clock] = Math.max(longest[clock], now[clock] - last[clock]);
    last = now;
  };
  const timer = setInterval(tick, 1);
  await work().finally(() => clearInterval(timer));
  tick();
  const target = `under ${TARGET_MS}: ${verdict(longest.wallMs < TARGET_MS)}`;
  console.log(
    `${name}: ${longest.wallMs.toFixed(0)} ms (${target}); most CPU time in one, ${longest.cpuMs.toFixed(0)} ms`,
  );
}

async function measure(messages: number, turns: number): Promise<void> {
  using model = await startModel(20);
  using folder = await historyFolder(messages);
  const path = join(folder.path, 'conversations.json');
  writeChatFile(path, await talk(messages, 5), 'second');
  const [first, ...texts] = await heldOutMessages(turns + 1);
  await using core = openBenchCore(folder.path, model.provider);
  const pair = core.profiles.meet(PAIR);
  const { id: conversationId } = core.conversations.findOrCreate(pair);
  collectGarbage();
  keepHeapSmall();
  await core.turns.warmUp();

  await watch('idle, as a baseline', () => sleep(IDLE_MS));
  await watch('the first turn after launch', () => core.turns.send({ ...PAIR, text: first }));
  await watch(`${turns} more turns`, async () => {
    for (const text of texts) await core.turns.send({ ...PAIR, text });
  });
  await watch('extraction and summaries', () => core.memory.consolidate(pair));
  const { pending, error } = core.memory.status(pair);
  if (pending > 0) throw new Error(`Extraction left ${pending} messages: ${error?.message}`);

  const typing = setInterval(() => core.conversations.saveDraft(conversationId, `${Date.now()}`), WRITE_EVERY_MS);
  await watch(`an import of ${messages} more, while drafts are saved`, () =>
    core.transfer.imports.run({ path, pair, learn: true, count: true }),
  );
  clearInterval(typing);
  const signal = AbortSignal.timeout(INDEXING_MS);
  await watch('indexing them', () =>
    core.memory.index(pair, { signal }).catch((error) => signal.aborted || Promise.reject(error)),
  );
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '100000' }, turns: { type: 'string', default: '30' } },
  });
  await measure(Number(values.messages), Number(values.turns));
}
