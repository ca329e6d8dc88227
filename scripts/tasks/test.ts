import { downloadReporter } from '../../core/hosts/cli/output.ts';
import { openInference } from '../../core/models/small/open-inference.ts';
import { modelsFolder, packagePath } from '../../core/platform/locations.ts';
import { ensureTestChatModel } from '../../test/support/test-chat-model.ts';
import { buildAll } from '../build.ts';
import { obtainTestBrowser } from '../test-browser.ts';
import { bundleForTests } from '../test-bundles.ts';
import { runTool } from '../tools.ts';

/** Done ahead of the tests, so that no test's time limit has to cover a download. */
async function prepareForTests(): Promise<void> {
  await Promise.all([buildAll(), bundleForTests()]);
  const inference = openInference({ modelsFolder: modelsFolder(), onProgress: downloadReporter() });
  await inference.warmUp().finally(() => inference.close());
  await ensureTestChatModel();
}

const STEPS: Record<string, () => Promise<boolean>> = {
  lint: () => runTool('biome', ['check', '--error-on-warnings', '.']),
  async types() {
    const results = [await runTool('tsc', ['--noEmit']), await runTool('tsc', ['--noEmit', '--project', 'renderer'])];
    return results.every(Boolean);
  },
  async vitest() {
    await prepareForTests();
    return runTool('vitest', ['run']);
  },
  async playwright() {
    await prepareForTests();
    return runTool('playwright', ['test'], { env: { RAPPORT_BROWSER: await obtainTestBrowser() } });
  },
};

/** These read only the source, and the build leaves a core idle. */
const BESIDE_THE_BUILD = ['lint', 'types'];

/** Runs the named steps, or all. A failure does not stop the steps after it. */
export async function run(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(STEPS, name));
  if (unknown) throw new Error(`There is no step ${unknown}. The steps are ${Object.keys(STEPS).join(', ')}.`);
  // Hundreds of workers and child processes load the same code.
  process.env.NODE_COMPILE_CACHE ??= packagePath('node_modules', '.cache', 'compiled');
  const chosen = Object.entries(STEPS).filter(([name]) => names.length === 0 || names.includes(name));
  const passed = new Set<string>();
  async function runInTurn(steps: typeof chosen): Promise<void> {
    for (const [name, step] of steps) {
      console.log(`\n== ${name}`);
      if (await step().catch((error) => console.error(error instanceof Error ? error.message : error)))
        passed.add(name);
    }
  }
  const checks = chosen.filter(([name]) => BESIDE_THE_BUILD.includes(name));
  await Promise.all([runInTurn(checks), runInTurn(chosen.filter((step) => !checks.includes(step)))]);
  console.log(`\n${chosen.map(([name]) => `${name}: ${passed.has(name) ? 'passed' : 'FAILED'}`).join('\n')}`);
  if (passed.size < chosen.length) process.exitCode = 1;
}
