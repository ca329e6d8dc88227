/** Resident memory as turns go by: `node bench/memory-use.ts [--messages 100000] [--turns 1000]`. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { buildIfStale, CORE } from '../scripts/build.ts';
import { startBuiltServer } from './history/built-server.ts';
import { HISTORY_END } from './history/chat-file.ts';
import { compared, median, verdict } from './history/figures.ts';
import { historyFolder, PAIR } from './history/history.ts';
import { type Provider, startModel } from './history/model-server.ts';
import { heldOutMessages } from './history/talk.ts';

const MB = 2 ** 20;
const TARGET = { ratio: 1.1, megabytes: 600 };
/** A figure is the median over this many turns, since it rises and falls with garbage collection. None is forced. */
const SAMPLED_TURNS = 20;
const TURNS_BETWEEN_EXTRACTIONS = 10;

/** Each of these gives the resident bytes after every turn. */
async function inTheApp(folder: string, provider: Provider, texts: string[]): Promise<number[]> {
  await using server = await startBuiltServer(folder, provider);
  const headers = { authorization: `Bearer ${server.token}`, 'content-type': 'application/json' };
  async function post(path: string, body: object) {
    const response = await fetch(`${server.url}/api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
    const answer = await response.text();
    if (!response.ok) throw new Error(answer);
  }
  const residentBytes: number[] = [];
  for (const message of texts) {
    await post('chat', { ...PAIR, message });
    residentBytes.push(1024 * Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])));
    if (residentBytes.length % TURNS_BETWEEN_EXTRACTIONS === 0) await post('memory/consolidate', PAIR);
  }
  return residentBytes;
}

function inALibraryUser(storagePath: string, provider: Provider, texts: string[]): number[] {
  const options = { personaKey: PAIR.personaKey, storagePath, provider };
  const offsetMs = HISTORY_END - Date.now();
  const input = JSON.stringify({ options, texts, offsetMs, turnsBetweenExtractions: TURNS_BETWEEN_EXTRACTIONS });
  const program = join(import.meta.dirname, 'history/long-talk.ts');
  return JSON.parse(String(execFileSync(process.execPath, [program], { input })));
}

async function measure(messages: number, turns: number): Promise<void> {
  await buildIfStale(CORE);
  using model = await startModel();
  const texts = await heldOutMessages(turns);
  for (const [host, talk] of Object.entries({ 'The app': inTheApp, 'The library': inALibraryUser })) {
    using folder = await historyFolder(messages);
    const megabytes = (await talk(folder.path, model.provider, texts)).map((bytes) => bytes / MB);
    const [early, late] = [turns / 10, turns].map((turn) => median(megabytes.slice(0, turn).slice(-SAMPLED_TURNS)));
    const ratio = compared(late, early, { unit: 'MB', name: `after ${turns / 10}`, most: TARGET.ratio });
    const size = `under ${TARGET.megabytes} MB: ${verdict(late < TARGET.megabytes)}`;
    console.log(`${host} after ${turns} turns: ${ratio}; ${size}`);
  }
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '100000' }, turns: { type: 'string', default: '1000' } },
  });
  await measure(Number(values.messages), Number(values.turns));
}
