import { bundleForTests } from '../../scripts/test-bundles.ts';

/** For Vitest and Playwright, so that one file run alone never meets a stale bundle. Only Vitest has reruns. */
export default function setUp(runner) {
  runner.onTestsRerun?.(bundleForTests);
  return bundleForTests();
}
