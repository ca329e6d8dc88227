import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace modules, load llama.cpp or test the loading of models, so each file gets a process of its own. */
const APART = ['desktop/**/*', 'packaging/**/*', 'models/small/**/*', 'models/chat/**/{local,convert}*'].map(
  (files) => `test/${files}.test.ts`,
);

export default defineConfig({
  test: {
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
    // Google's default credentials would otherwise probe the cloud metadata address.
    env: { METADATA_SERVER_DETECTION: 'none', TZ: 'UTC' },
  },
});
