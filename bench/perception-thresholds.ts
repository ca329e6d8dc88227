/** Calibrates an embedder's four similarity thresholds: `node bench/perception-thresholds.ts [--embedder ID]`. */
import { parseArgs } from 'node:util';
import { openInference } from '../core/models/small/open-inference.ts';
import { similarity } from '../core/models/small/similarity.ts';
import type { Inference, SimilarityThresholds } from '../core/models/small/types.ts';
import { modelsFolder, packagePath } from '../core/platform/locations.ts';
import { readJsonLines } from './perception/cases.ts';

type Name = keyof SimilarityThresholds;

/** `match` should pass the threshold beside `text`, and `other` should not. */
interface Triple {
  threshold: Name;
  text: string;
  match: string;
  other: string;
}

/**
 * What a false match costs, where a missed one costs 1. A memory competes with many others for the prompt, and
 * backstory that is beside the point grates; a false duplicate is only a candidate for a closer look.
 */
const FALSE_MATCH_COST: Record<Name, number> = { relevant: 5, backstory: 8, duplicate: 0.5, repeat: 1 };

const sharePassing = (scores: number[], from: number) => scores.filter((score) => score >= from).length / scores.length;

async function calibrateOne(inference: Inference, name: Name, triples: Triple[]) {
  const embedAll = (field: 'text' | 'match' | 'other') => inference.embed(triples.map((triple) => triple[field]));
  const texts = await embedAll('text');
  const compare = (vectors: Float32Array[], withAll: boolean) =>
    texts.flatMap((text, index) =>
      (withAll ? vectors : vectors.slice(index, index + 1)).map((vector) => similarity(text, vector)),
    );
  const matches = compare(await embedAll('match'), false);
  // A search meets every memory, not only the one that was written beside the message.
  const others = compare(await embedAll('other'), name === 'relevant' || name === 'backstory');
  const costOf = (from: number) =>
    1 - sharePassing(matches, from) + FALSE_MATCH_COST[name] * sharePassing(others, from);
  const candidates = Array.from({ length: 100 }, (_, index) => index / 100);
  const lowestCost = Math.min(...candidates.map(costOf));
  const best = candidates.filter((from) => costOf(from) === lowestCost);
  const inManifest = inference.embedder.thresholds[name];
  return {
    name,
    triples: triples.length,
    suggested: best[Math.floor(best.length / 2)],
    inManifest,
    matchesPassing: sharePassing(matches, inManifest),
    othersPassing: sharePassing(others, inManifest),
  };
}

export function calibrateThresholds(inference: Inference) {
  const triples = readJsonLines<Triple>(packagePath('bench/perception/tuning-pairs.jsonl'));
  const byName = Map.groupBy(triples, (triple) => triple.threshold);
  return Promise.all([...byName].map(([name, group]) => calibrateOne(inference, name, group)));
}

if (import.meta.main) {
  const { values } = parseArgs({ options: { embedder: { type: 'string' } } });
  const inference = openInference({ modelsFolder: modelsFolder(), ...values });
  console.table(await calibrateThresholds(inference));
  await inference.close();
}
