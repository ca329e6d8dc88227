/** From starting `rapport serve` to a usable chat in Chromium: `node bench/launch.ts [--messages 100000] [--runs 5]`. */
import { parseArgs } from 'node:util';
import { type Browser, chromium } from '@playwright/test';
import { buildAll } from '../scripts/build.ts';
import { chromiumLaunchOptions } from '../test/e2e/support/browsers.ts';
import { chatOn } from '../test/e2e/support/chat-page.ts';
import { startBuiltServer } from './history/built-server.ts';
import { compared, median } from './history/figures.ts';
import { finishSetUp, historyFolder, openBenchCore, temporaryFolder } from './history/history.ts';
import { type Provider, startModel } from './history/model-server.ts';

const TARGET_RATIO = 1.3;

/** Usable means that a message of the conversation shows and the composer takes text. */
async function launchMs(browser: Browser, folder: string, provider: Provider): Promise<number> {
  await using page = await browser.newPage();
  const start = performance.now();
  await using server = await startBuiltServer(folder, provider);
  await page.goto(`${server.url}/?token=${server.token}`, { waitUntil: 'commit' });
  await page.getByRole('article').last().waitFor();
  await chatOn(page).composer.fill('Hello');
  return performance.now() - start;
}

async function measure(messages: number, runs: number): Promise<void> {
  await buildAll();
  using model = await startModel();
  using empty = temporaryFolder();
  using lived = await historyFolder(messages);
  using imported = await historyFolder(messages, 'imported');
  {
    await using core = openBenchCore(empty.path);
    core.conversations.create(finishSetUp(core), { greet: true });
  }
  await using browser = await chromium.launch(chromiumLaunchOptions());
  const folders = { empty, lived, imported };
  const times = { empty: [], lived: [], imported: [] };
  // The first launch fills the disk cache, and is not counted.
  await launchMs(browser, empty.path, model.provider);
  for (let run = 0; run < runs; run++) {
    for (const [kind, { path }] of Object.entries(folders))
      times[kind].push(await launchMs(browser, path, model.provider));
  }
  for (const kind of ['lived', 'imported']) {
    const ratio = compared(median(times[kind]), median(times.empty), { name: 'with none', most: TARGET_RATIO });
    console.log(`${messages} messages, ${kind}: ${ratio}`);
  }
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '100000' }, runs: { type: 'string', default: '5' } },
  });
  await measure(Number(values.messages), Number(values.runs));
}
