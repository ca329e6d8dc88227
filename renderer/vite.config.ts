import { join } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  plugins: [react(), tailwindcss()],
  // The highlighter's worker loads each grammar when it is needed.
  worker: { format: 'es' },
  build: {
    outDir: '../dist/renderer',
    emptyOutDir: true,
    rolldownOptions: {
      input: ['index.html', 'reference.html'].map((page) => join(import.meta.dirname, page)),
      // Building a schema counts as a side effect, which would put all of the contract, and zod, in the first chunk.
      treeshake: { moduleSideEffects: [{ test: /[\\/]core[\\/].*\.ts$/, sideEffects: false }] },
    },
    // The content security policy allows no data: fonts.
    assetsInlineLimit: 0,
    // The bundle is read from the user's own disk, so its size on a wire means nothing.
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1_000,
  },
});
