import type { Browser, Page } from '@playwright/test';

/** What the Long Tasks API reports from. */
export const LONG_TASK_MS = 50;

const MARK = 'benchmark';
const CATEGORIES = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
const FOR_PROFILING = ['devtools.timeline', 'disabled-by-default-v8.cpu_profiler'];

function countLongTasks(mark: string) {
  const seen = { count: 0 };
  new PerformanceObserver((list) => {
    seen.count += list.getEntries().length;
  }).observe({ type: 'longtask' });
  performance.mark(mark);
  return seen;
}

/**
 * The tasks on the page's main thread during `play`. The page counts the long ones. A trace gives the longest, also
 * by the thread's CPU time, which other programs hardly change. With a `path`, it is kept for DevTools, with stacks.
 */
export async function longestTasks(browser: Browser, page: Page, play: () => Promise<void>, path?: string) {
  await browser.startTracing(page, { path, categories: path ? [...CATEGORIES, ...FOR_PROFILING] : CATEGORIES });
  const seen = await page.evaluateHandle(countLongTasks, MARK);
  await play();
  const longTasks = await seen.evaluate(({ count }) => count);
  const { traceEvents } = JSON.parse(String(await browser.stopTracing()));
  const start = traceEvents.findLast(({ name }) => name === MARK);
  const tasks = traceEvents.filter(
    ({ name, pid, tid, ts }) => name === 'RunTask' && pid === start.pid && tid === start.tid && ts > start.ts,
  );
  const longestMs = (field: string) => tasks.reduce((most, task) => Math.max(most, (task[field] ?? 0) / 1_000), 0);
  return { longTasks, longestMs: longestMs('dur'), longestCpuMs: longestMs('tdur') };
}
