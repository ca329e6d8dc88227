import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** The terminal, npm and the launcher each deliver the same Ctrl-C. */
const ECHOES_MS = 2_000;

/**
 * Turns Ctrl-C, a kill or a closed terminal into an abort, whose reason is the exit status that a shell expects.
 * A second request, once the echoes of the first are over, ends the process at once.
 */
export function listenForStop(): AbortSignal {
  const controller = new AbortController();
  for (const name of SIGNALS) {
    const stop = () => {
      controller.abort(128 + constants.signals[name]);
      setTimeout(() => process.off(name, stop), ECHOES_MS).unref();
    };
    process.on(name, stop);
  }
  return controller.signal;
}
