/** Imports made-up ChatGPT exports, each in a new process and folder: `node bench/import.ts [--megabytes 50,200]`. */
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { parseArgs } from 'node:util';
import { openCore } from '../core/open-core.ts';

const MB = 2 ** 20;
const MESSAGES_A_CONVERSATION = 20;
const WRITE_EVERY_MS = 250;
const SENTENCE = 'The ferry left at nine, and we watched the harbour lights go by. ';

/** With the fields of a real export. A reply is six times as long as a question. */
function conversation(number: number) {
  const idOf = (index: number) =>
    `${String(number).padStart(8, '0')}-0000-4000-8000-${String(index).padStart(12, '0')}`;
  const nodes = Array.from({ length: MESSAGES_A_CONVERSATION }, (_, index) => ({
    id: idOf(index),
    parent: index === 0 ? null : idOf(index - 1),
    children: [idOf(index + 1)],
    message: {
      id: idOf(index),
      author: { role: index % 2 ? 'assistant' : 'user', name: null, metadata: {} },
      create_time: 1_700_000_000 + number * 3_600 + index * 30.25,
      content: { content_type: 'text', parts: [`${number}.${index} ${SENTENCE.repeat(index % 2 ? 24 : 4)}`] },
      status: 'finished_successfully',
      metadata: { model_slug: 'gpt-4o', request_id: idOf(index), citations: [] },
      recipient: 'all',
    },
  }));
  const mapping = Object.fromEntries(nodes.map((node) => [node.id, node]));
  return { id: idOf(0), title: `Conversation ${number}`, mapping, current_node: nodes.at(-1)?.id };
}

function writeExport(path: string, megabytes: number): void {
  for (let number = 0, bytes = 0; bytes < megabytes * MB; number++) {
    const text = `${number === 0 ? '[' : ','}${JSON.stringify(conversation(number))}`;
    appendFileSync(path, text);
    bytes += text.length;
  }
  appendFileSync(path, ']');
}

/** The main thread writes meanwhile, as a chat would, so its stalls include the waits for the import's batches. */
async function measure(folder: string) {
  const core = openCore({ program: 'the import benchmark', dataFolder: folder });
  const pair = core.profiles.meet({ personaKey: 'THE_CHILL_GEN_Z', userId: 'default_user' });
  const stalls = monitorEventLoopDelay({ resolution: 5 });
  const [start, cpu, rssBefore] = [performance.now(), process.cpuUsage(), process.memoryUsage.rss()];
  const writer = setInterval(() => core.conversations.create(pair, { greet: true }), WRITE_EVERY_MS);
  stalls.enable();
  const { messages } = await core.transfer.imports.run({ path: join(folder, 'conversations.json'), pair });
  const seconds = (performance.now() - start) / 1e3;
  // A stall is recorded by the timer that it held up.
  await new Promise((resolve) => setTimeout(resolve, 20));
  clearInterval(writer);
  const { user, system } = process.cpuUsage(cpu);
  const extraMemoryMb = (process.resourceUsage().maxRSS * 1024 - rssBefore) / MB;
  await core.close();
  const figures = {
    seconds,
    cpuSeconds: (user + system) / 1e6,
    extraMemoryMb,
    p99StallMs: stalls.percentile(99) / 1e6,
    longestStallMs: stalls.max / 1e6,
  };
  return {
    messages,
    ...Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(1))])),
  };
}

export function benchImport(sizes = [50, 200]): object[] {
  return sizes.map((megabytes) => {
    const folder = mkdtempSync(join(tmpdir(), 'rapport-bench-'));
    try {
      writeExport(join(folder, 'conversations.json'), megabytes);
      const printed = execFileSync(process.execPath, [import.meta.filename, '--measure', folder], { encoding: 'utf8' });
      return { megabytes, ...JSON.parse(printed) };
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
}

if (import.meta.main) {
  const { values } = parseArgs({ options: { megabytes: { type: 'string' }, measure: { type: 'string' } } });
  if (values.measure) console.log(JSON.stringify(await measure(values.measure)));
  else console.table(benchImport(values.megabytes?.split(',').map(Number)));
}
