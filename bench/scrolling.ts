/** The page's longest tasks in a long conversation: `node bench/scrolling.ts [--messages 10000] [--traces DIR]`. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type Browser, chromium, type Page } from '@playwright/test';
import { memoryStore } from '../core/features/memory/sql/memory-store.ts';
import { buildAll } from '../scripts/build.ts';
import { chromiumLaunchOptions } from '../test/e2e/support/browsers.ts';
import { chatOn } from '../test/e2e/support/chat-page.ts';
import { startServer } from '../test/e2e/support/hosts.ts';
import { startScriptedOpenAi } from '../test/support/scripted-openai.ts';
import { writeChatFile } from './history/chat-file.ts';
import { verdict } from './history/figures.ts';
import { finishSetUp, openBenchCore, temporaryFolder } from './history/history.ts';
import { talk } from './history/talk.ts';
import { formattedTalk, landmark, longReply } from './scrolling/formatted-talk.ts';
import { LONG_TASK_MS, longestTasks } from './scrolling/tasks.ts';

const BASELINE_MESSAGES = 20;
/** A fast flick of the wheel, kept up: 9,000 pixels a second. */
const WHEEL = { pixels: 360, everyMs: 40, turnsUp: 150, turnsAfterJump: 8 };
/** Where the jumps land, as shares of the conversation. */
const JUMPS = [0.02, 0.75, 0.3, 0.55];
/** Twelve characters every 10 ms is about 300 tokens a second. */
const STREAM = { pieces: /.{1,12}/gs, everyMs: 10 };
const HUNG_AFTER_MS = 120_000;
const LAST_WORDS = 'That is all of it.';

async function store(folder: string, texts: string[]): Promise<void> {
  await using core = openBenchCore(folder);
  const [pair, path] = [finishSetUp(core), join(folder, 'conversations.json')];
  writeChatFile(path, [{ topic: undefined, texts }]);
  await core.transfer.imports.run({ path, pair });
  // Marked as embedded, or the embedder would take a core from the browser for minutes.
  const [last] = core.store.messages.latest(core.store.conversations.list(pair.id, 1)[0].id, 1);
  memoryStore(core.store.database, core.models.inference.embedder.id).vectorProgress.advance(pair.id, last.seq);
}

async function wheel(page: Page, turns: number, direction: 1 | -1): Promise<void> {
  await page.mouse.move(700, 400);
  for (let turn = 0; turn < turns; turn++) {
    await Promise.all([page.mouse.wheel(0, direction * WHEEL.pixels), sleep(WHEEL.everyMs)]);
  }
}

/** Waits go by CSS, because a search by role or text would itself be a long task in the page. */
function scenes(page: Page, landmarks: number[]) {
  return {
    'Scrolling up': () => wheel(page, WHEEL.turnsUp, -1),
    async 'Jumping by search'() {
      for (const index of landmarks) {
        await page.locator('[aria-label="Search conversations"]').click();
        await page.locator('search input').fill(landmark(index));
        await page.locator('search button').click();
        await page.locator('main [aria-current]', { hasText: landmark(index) }).waitFor();
        await wheel(page, WHEEL.turnsAfterJump, 1);
      }
    },
    async 'Streaming a reply'() {
      await page.locator('main textarea').fill('Please show me all of it, with the code.');
      await page.keyboard.press('Enter');
      await page.locator('article[aria-busy=true]').waitFor();
      await page.locator('[data-replying]').waitFor({ state: 'detached' });
      await wheel(page, WHEEL.turnsAfterJump, -1);
    },
  };
}

async function measure(browser: Browser, messages: number, traces?: string) {
  const plain = (await talk(messages)).flatMap(({ texts }) => texts);
  const landmarks = JUMPS.map((share) => 2 * Math.floor((share * messages) / 2));
  const chunks = `<thought>They want it whole.</thought>${longReply(plain)}\n\n${LAST_WORDS}`.match(STREAM.pieces);
  await using cleanUp = new AsyncDisposableStack();
  const model = await startScriptedOpenAi(({ lastUserText }) =>
    lastUserText.includes('with the code') ? { chunks, chunkDelayMs: STREAM.everyMs } : undefined,
  );
  cleanUp.defer(model.close);
  const folder = cleanUp.use(temporaryFolder());
  await store(folder.path, formattedTalk(plain, landmarks));
  const context = cleanUp.use(await browser.newContext({ viewport: { width: 1440, height: 900 } }));
  const { page, stop } = await startServer(context, { RAPPORT_DATA: folder.path });
  cleanUp.defer(stop);
  page.setDefaultTimeout(HUNG_AFTER_MS);
  const s1 = { provider: { kind: 'openai', baseUrl: model.baseUrl } };
  const body = JSON.stringify({ s1 });
  await page.evaluate(
    (body) => fetch('/api/models/settings', { method: 'PUT', body, headers: { 'content-type': 'application/json' } }),
    body,
  );
  await page.locator('article').last().waitFor();
  await sleep(1_000);

  const figures = [];
  for (const [name, play] of Object.entries(scenes(page, landmarks))) {
    const path = traces && join(traces, `${messages}-${name.split(' ')[0].toLowerCase()}.json`);
    figures.push({ name, ...(await longestTasks(browser, page, play, path)) });
  }
  await chatOn(page).message(LAST_WORDS).waitFor();
  return figures;
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { messages: { type: 'string', default: '10000' }, traces: { type: 'string' } },
  });
  if (!process.env.RAPPORT_RENDERER) await buildAll();
  if (values.traces) mkdirSync(values.traces, { recursive: true });
  await using browser = await chromium.launch(chromiumLaunchOptions());
  const baseline = await measure(browser, BASELINE_MESSAGES, values.traces);
  const figures = await measure(browser, Number(values.messages), values.traces);
  const described = ({ longTasks, longestMs, longestCpuMs }) =>
    `${longTasks} tasks over ${LONG_TASK_MS} ms, longest ${longestMs.toFixed(0)} ms (${longestCpuMs.toFixed(0)} ms of CPU)`;
  for (const [index, figure] of figures.entries()) {
    console.log(
      `${figure.name}, ${values.messages} messages: ${described(figure)}: ${verdict(figure.longTasks === 0)}`,
    );
    console.log(`  with ${BASELINE_MESSAGES} messages: ${described(baseline[index])}`);
  }
}
