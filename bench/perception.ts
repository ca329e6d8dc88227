/** Scores perception through the product's own inference: `node bench/perception.ts [--data DIR] [--goemotions DIR] [--locomo FILE]`. */
import { globSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { openInference } from '../core/models/small/open-inference.ts';
import type { Inference } from '../core/models/small/types.ts';
import { modelsFolder } from '../core/platform/locations.ts';
import {
  casesPath,
  MODEL_WRITTEN,
  scoreAsking,
  scoreCrises,
  scoreLoops,
  scoreRoutes,
  scoreStances,
} from './perception/cases.ts';
import { scoreChinese, scoreEnglishTalks, scoreFriendlyChat, scoreWrittenCrises } from './perception/crises.ts';
import { scoreBrighter, scoreGoEmotions } from './perception/emotions.ts';

/** What is not given is not scored. */
export interface PerceptionOptions {
  /** The folder of public data sets that docs/benchmarks.md describes. */
  data?: string;
  /** The folder that holds GoEmotions' `dev.tsv`. */
  goemotions?: string;
  /** LoCoMo's conversations, as one JSON file. */
  locomo?: string;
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

async function scoreCases(inference: Inference, suffix = '') {
  return {
    route: await scoreRoutes(inference, `route${suffix}`),
    stance: await scoreStances(inference, `stance${suffix}`),
    loops: await scoreLoops(inference, casesPath(`loops${suffix}`)),
  };
}

export async function benchPerception({ data, goemotions, locomo }: PerceptionOptions = {}) {
  const inference = openInference({ modelsFolder: modelsFolder() });
  const files = (pattern: string) =>
    data
      ? globSync(pattern, { cwd: data })
          .map((path) => join(data, path))
          .sort()
      : [];
  const [brighter, [english], [chinese]] = [
    files('brighter/*.csv'),
    files('crisis/between-help-and-harm.jsonl'),
    files('crisis/psyguard-valid.jsonl'),
  ];
  try {
    await inference.warmUp();
    return {
      emotions: goemotions && (await scoreGoEmotions(inference, goemotions)),
      emotionsByLanguage: brighter.length > 0 ? await scoreBrighter(inference, brighter) : undefined,
      englishTalks: english && (await scoreEnglishTalks(inference, english)),
      chineseMessages: chinese && (await scoreChinese(inference, chinese)),
      writtenCrises: await scoreWrittenCrises(inference),
      friendlyChat: await scoreFriendlyChat(inference, {
        realtalk: files('realtalk/*.json'),
        xpersona: files('xpersona/*.txt'),
        locomo: locomo ? [locomo] : [],
      }),
      cases: {
        source: MODEL_WRITTEN,
        ...(await scoreCases(inference)),
        crisis: await scoreCrises(inference),
        asking: await scoreAsking(inference),
      },
      translatedCases: { source: MODEL_WRITTEN, ...(await scoreCases(inference, '-translated')) },
      speed: await measureSpeed(inference),
    };
  } finally {
    await inference.close();
  }
}

if (import.meta.main) {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { data: text, goemotions: text, locomo: text } });
  const results = await benchPerception(values);
  console.log(JSON.stringify(results, (_, value) => (typeof value === 'number' ? Number(value.toFixed(3)) : value), 2));
}
