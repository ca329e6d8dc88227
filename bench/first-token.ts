/** Send to first streamed token: `node bench/first-token.ts [--messages 10000,100000] [--turns 15]`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { Agent } from '../core/index.ts';
import { compared, median, quantile, timed } from './history/figures.ts';
import { clockAfterHistory, type HistoryKind, historyFolder, PAIR } from './history/history.ts';
import { type Provider, startModel } from './history/model-server.ts';
import { heldOutMessages } from './history/talk.ts';

const MODEL_WAIT_MS = 400;
/** Nobody types a first message faster than this. */
const BEFORE_FIRST_TURN_MS = 2_000;

const targetAt = (messages: number) => (messages <= 10_000 ? 1.15 : 1.3);

async function bareCall({ baseUrl }: Provider, content: string): Promise<void> {
  const body = JSON.stringify({ model: 'scripted-model', stream: true, messages: [{ role: 'user', content }] });
  const headers = { 'content-type': 'application/json' };
  const reader = (await fetch(`${baseUrl}/chat/completions`, { method: 'POST', headers, body })).body.getReader();
  await reader.read();
  void reader.cancel();
}

export async function firstTokenMs(agent: Agent, text: string): Promise<number> {
  const start = performance.now();
  let elapsedMs: number | undefined;
  for await (const _ of agent.stream(text)) elapsedMs ??= performance.now() - start;
  return elapsedMs;
}

/** Turns and bare calls alternate, so that both meet the same load. */
async function measure(messages: number, kind: HistoryKind, provider: Provider, [first, ...texts]: string[]) {
  using folder = await historyFolder(messages, kind);
  const options = { personaKey: PAIR.personaKey, storagePath: folder.path, provider, now: clockAfterHistory() };
  await using agent = await Agent.create(options);
  await sleep(BEFORE_FIRST_TURN_MS);
  const firstMs = await firstTokenMs(agent, first);
  const [turns, bare] = [[], []];
  for (const text of texts) {
    bare.push(await timed(() => bareCall(provider, text)));
    turns.push(await firstTokenMs(agent, text));
  }
  const ratio = compared(median(turns), median(bare), { name: 'for a bare call', most: targetAt(messages) });
  console.log(`${messages} messages, ${kind}: ${ratio}`);
  console.log(
    `  90th percentile ${quantile(turns, 0.9).toFixed(0)} ms; first turn after launch ${firstMs.toFixed(0)} ms`,
  );
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '10000,100000' }, turns: { type: 'string', default: '15' } },
  });
  using model = await startModel(MODEL_WAIT_MS);
  const texts = await heldOutMessages(Number(values.turns) + 1);
  for (const messages of values.messages.split(',').map(Number)) {
    for (const kind of ['lived', 'imported'] as const) await measure(messages, kind, model.provider, texts);
  }
  const inARowMs = await timed(async () => {
    for (const text of ['route', 'check for a loop', 'reply']) await bareCall(model.provider, text);
  });
  console.log(`Three calls in a row: ${inARowMs.toFixed(0)} ms`);
}
