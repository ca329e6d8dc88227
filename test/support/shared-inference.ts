import { setImmediate } from 'node:timers/promises';
import type { openInference as Open } from '../../core/models/small/open-inference.ts';
import { closed } from '../../core/platform/errors.ts';
import { modelsFolder } from '../../core/platform/locations.ts';

const USUAL_FOLDER = modelsFolder();
const loaded = new Map();

/** The same text always gives the same result, so the model runs once for each. */
function onceForEachText(work) {
  const known = new Map();
  return async (text, options) => {
    const key = JSON.stringify([text, options?.before ?? []]);
    // A real answer never comes within the same turn of the event loop.
    if (known.has(key)) await setImmediate();
    else known.set(key, await work(text, options));
    return structuredClone(known.get(key));
  };
}

function load(inference) {
  const embed = onceForEachText(async (text, urgency) => (await inference.embed([text], urgency))[0]);
  return { inference, embed, read: onceForEachText(inference.read) };
}

/**
 * Loading the real models costs more than most tests do, so every core in a process borrows one set. A test that
 * names another models folder or a hub gets its own.
 */
export function sharing(open: typeof Open): typeof Open {
  return (options) => {
    if (options.modelsFolder !== USUAL_FOLDER || options.hubUrl) return open(options);
    const { onProgress: _, ...choice } = options;
    const key = JSON.stringify(choice);
    if (!loaded.has(key)) loaded.set(key, load(open(choice)));
    const { inference, read, embed } = loaded.get(key);
    let isClosed = false;
    const whileOpen =
      (work) =>
      (...given) =>
        isClosed ? Promise.reject(closed()) : work(...given);
    return {
      ...inference,
      read: whileOpen(read),
      async embed(texts, urgency) {
        const vectors = [];
        for (const text of texts) vectors.push(await whileOpen(embed)(text, urgency));
        return vectors;
      },
      warmUp: whileOpen(inference.warmUp),
      async close() {
        isClosed = true;
      },
    };
  };
}
