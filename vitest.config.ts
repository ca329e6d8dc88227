import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: Math.min(availableParallelism(), 4),
    // Generous, because these only catch hangs: speed is measured in benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The built core is loaded by Node itself, as it is in the app.
    server: { deps: { external: [/\/dist\/core\//] } },
    // Google's default credentials would otherwise probe the cloud metadata address.
    env: { METADATA_SERVER_DETECTION: 'none', TZ: 'UTC' },
  },
});
