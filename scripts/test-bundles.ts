import { globSync } from 'node:fs';
import { basename, dirname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin } from 'vite';
import { packagePath } from '../core/platform/locations.ts';
import { buildIfStale } from './build.ts';

const FOLDER = '.test-bundles';
const PROCESSES = ['doomed', 'consolidate', 'converting'].map((name) => `test/support/${name}-process.ts`);
/** These hold native code, or are loaded too seldom to be worth the bundling. */
const LEFT_OUT = ['better-sqlite3', 'sqlite-vec', 'onnxruntime-node', 'node-llama-cpp', '@google/genai'];
const SIBLING = 'siblingModule(import.meta.url,';

/** Where the bundle of a worker's or a program's entry file is. */
export const bundleOf = (entry: string) => packagePath(FOLDER, entry.replace(/\.ts$/, '.js'));

/** Makes the core start its workers from their bundles. */
export const bundledWorkers: Plugin = {
  name: 'bundled-workers',
  transform(code, path) {
    const source = relative(packagePath(), path);
    if (!source.startsWith('core') || !code.includes(SIBLING)) return undefined;
    const url = JSON.stringify(pathToFileURL(bundleOf(source)));
    return { code: code.replaceAll(SIBLING, `siblingModule(${url},`), map: null };
  },
};

async function bundle(entry: string): Promise<void> {
  const { build } = await import('vite');
  await build({
    configFile: false,
    root: packagePath(),
    logLevel: 'error',
    plugins: [bundledWorkers],
    ssr: { noExternal: true, external: LEFT_OUT },
    build: {
      ssr: entry,
      target: 'esnext',
      outDir: dirname(bundleOf(entry)),
      emptyOutDir: false,
      rolldownOptions: {
        // A feature's index.ts then brings only the files whose names are used.
        treeshake: { moduleSideEffects: (path) => !relative(packagePath(), path).startsWith('core') },
        output: { entryFileNames: basename(bundleOf(entry)) },
      },
    },
  });
}

/** The tests start hundreds of workers and processes, and a bundle loads in a fraction of the time of its modules. */
export function bundleForTests(): Promise<void> {
  const entries = ['core/cli/main.ts', ...globSync('core/**/*-worker.ts', { cwd: packagePath() }), ...PROCESSES];
  return buildIfStale({
    name: 'the workers and programs that tests start',
    sources: ['core', 'package-lock.json', 'scripts/test-bundles.ts', ...PROCESSES].map((path) => packagePath(path)),
    outputs: [packagePath(FOLDER)],
    make: () => Promise.all(entries.map(bundle)).then(() => true),
  });
}
