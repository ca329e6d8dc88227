import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { bundledWorkers } from './scripts/test-bundles.ts';

/** These replace modules, load llama.cpp or test the loading of models, so each file gets a process of its own. */
const APART = ['desktop/**/*', 'packaging/**/*', 'models/small/**/*', 'models/chat/**/{local,convert}*'].map(
  (files) => `test/${files}.test.ts`,
);

export default defineConfig({
  plugins: [bundledWorkers],
  test: {
    globalSetup: 'test/support/global-setup.ts',
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: APART,
          // One process runs many files, and loads the core and the small models once.
          isolate: false,
          setupFiles: 'test/support/share-models.ts',
        },
      },
    ],
    // One more than the cores, because many tests wait for a timer or a child process.
    maxWorkers: Math.min(availableParallelism() + 1, 4),
    // Generous, because these only catch hangs: speed is measured in benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The built core is loaded by Node itself, as it is in the app.
    server: { deps: { external: [/\/dist\/core\//] } },
    env: {
      // Google's default credentials would otherwise probe the cloud metadata address.
      METADATA_SERVER_DETECTION: 'none',
      // The built-in model's threads spin while one of them waits for a core that another test holds.
      RAPPORT_THREADS: '1',
      // No test may touch the developer's own keychain or passphrase.
      RAPPORT_KEYCHAIN: 'off',
      RAPPORT_PASSPHRASE: '',
      TZ: 'UTC',
    },
  },
});
