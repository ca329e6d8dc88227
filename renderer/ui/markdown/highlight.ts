import type { HighlightRequest, Run } from './highlight-worker.ts';

/** Compiling a grammar takes hundreds of milliseconds, which the page cannot spare. */
const worker = new Worker(new URL('./highlight-worker.ts', import.meta.url), { type: 'module' });

/** The code cut into coloured runs, or undefined if it cannot be coloured. */
export function highlight(request: HighlightRequest): Promise<Run[] | undefined> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}
