/** Scores perception through the product's own inference: `node bench/perception.ts [--goemotions DIR] [--locomo FILE]`. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { EMOTIONS, type Emotion } from '../core/models/small/emotions.ts';
import { openInference } from '../core/models/small/open-inference.ts';
import type { Inference } from '../core/models/small/types.ts';
import { modelsFolder } from '../core/platform/locations.ts';
import { scoreCrises, scoreLoops, scoreRoutes, scoreStances } from './perception/cases.ts';
import { scoreFriendlyChat, scoreHeldOutCrises } from './perception/crises.ts';

export interface PerceptionOptions {
  /** The folder that holds GoEmotions' `dev.tsv`. Without it the emotions are not scored. */
  goemotions?: string;
  /** LoCoMo's conversations, as one JSON file. Without it false alarms in friendly chat are not counted. */
  locomo?: string;
}

async function scoreEmotions(inference: Inference, folder: string) {
  const rows: { truth: (Emotion | undefined)[]; found: Emotion[] }[] = [];
  for (const line of readFileSync(join(folder, 'dev.tsv'), 'utf8').trim().split('\n')) {
    const [text = '', ids = ''] = line.split('\t');
    rows.push({ truth: ids.split(',').map((id) => EMOTIONS[Number(id)]), found: (await inference.read(text)).labels });
  }
  const f1s = EMOTIONS.map((emotion) => {
    const labelled = rows.filter(({ truth }) => truth.includes(emotion));
    const hits = labelled.filter(({ found }) => found.includes(emotion)).length;
    return (2 * hits) / (labelled.length + rows.filter(({ found }) => found.includes(emotion)).length || 1);
  });
  return {
    cases: rows.length,
    macroF1: f1s.reduce((sum, f1) => sum + f1) / f1s.length,
    f1: Object.fromEntries(EMOTIONS.map((emotion, index) => [emotion, f1s[index]])),
  };
}

async function medianMs(work: () => Promise<unknown>, runs: number): Promise<number | undefined> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times.sort((left, right) => left - right)[Math.floor(runs / 2)];
}

async function measureSpeed(inference: Inference) {
  const sentence = 'I had a long day at work, and now I am making soup and listening to the rain. ';
  const longest = ''.padEnd(32_000, sentence);
  return {
    readSentenceMs: await medianMs(() => inference.read(sentence), 51),
    embedSentenceMs: await medianMs(() => inference.embed([sentence]), 51),
    readLongestMs: await medianMs(() => inference.read(longest), 3),
  };
}

export async function benchPerception({ goemotions, locomo }: PerceptionOptions = {}) {
  const inference = openInference({ modelsFolder: modelsFolder() });
  try {
    await inference.warmUp();
    return {
      emotions: goemotions ? await scoreEmotions(inference, goemotions) : undefined,
      route: await scoreRoutes(inference),
      stance: await scoreStances(inference),
      crisis: await scoreCrises(inference),
      heldOutCrises: await scoreHeldOutCrises(inference, 'held-out-crises.jsonl'),
      secondHeldOutCrises: await scoreHeldOutCrises(inference, 'second-held-out-crises.jsonl'),
      friendlyChat: locomo ? await scoreFriendlyChat(inference, locomo) : undefined,
      loops: await scoreLoops(inference),
      speed: await measureSpeed(inference),
    };
  } finally {
    await inference.close();
  }
}

if (import.meta.main) {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { goemotions: text, locomo: text } });
  const results = await benchPerception(values);
  console.log(JSON.stringify(results, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value), 2));
}
