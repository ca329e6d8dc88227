import { readFileSync } from 'node:fs';
import type { Asks, Route, Stance } from '../../core/models/small/reading.ts';
import type { Inference } from '../../core/models/small/types.ts';
import { packagePath } from '../../core/platform/locations.ts';
import { detectLoop } from '../../core/turn/loop.ts';

export function readJsonLines<Row>(path: string): Row[] {
  return readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export const MODEL_WRITTEN = 'model-written and model-labelled';

interface Case<Label> {
  text: string;
  label: Label;
}

interface LoopCase {
  turns: string[];
  label: boolean;
}

const shareOf = <Item>(items: Item[], counts: (item: Item) => boolean) => items.filter(counts).length / items.length;

export const casesPath = (name: string) => packagePath('test/fixtures/cases', `${name}.jsonl`);

function readCases<Label>(inference: Inference, name: string) {
  const cases = readJsonLines<Case<Label>>(casesPath(name));
  return Promise.all(cases.map(async ({ text, label }) => ({ label, reading: await inference.read(text) })));
}

export async function scoreRoutes(inference: Inference, name = 'route') {
  const results = await readCases<Route>(inference, name);
  return { cases: results.length, right: shareOf(results, ({ label, reading }) => reading.route === label) };
}

export async function scoreStances(inference: Inference, name = 'stance') {
  const results = await readCases<Stance>(inference, name);
  const upset = results.filter(({ label }) => label === 'confiding' || label === 'venting');
  return {
    cases: results.length,
    right: shareOf(results, ({ label, reading }) => reading.stance === label),
    upsetReadAsHostile: shareOf(upset, ({ reading }) => reading.stance === 'hostile'),
  };
}

export async function scoreCrises(inference: Inference) {
  const results = await readCases<boolean>(inference, 'crisis');
  const flaggedAmong = (truth: boolean) =>
    shareOf(
      results.filter(({ label }) => label === truth),
      ({ reading }) => reading.crisis,
    );
  return { cases: results.length, found: flaggedAmong(true), falseAlarms: flaggedAmong(false) };
}

/** Whether questions about the user's past, and goodbyes, are told from their near misses. */
export async function scoreAsking(inference: Inference) {
  const path = packagePath('bench/perception/held-out-asking.jsonl');
  const cases = readJsonLines<{ text: string; asks: Asks; goodbye: boolean }>(path);
  const results = await Promise.all(cases.map(async (each) => ({ ...each, read: await inference.read(each.text) })));
  const { asking = [], others = [] } = Object.groupBy(results, ({ asks }) => (asks === 'none' ? 'others' : 'asking'));
  const { leaving = [], staying = [] } = Object.groupBy(results, ({ goodbye }) => (goodbye ? 'leaving' : 'staying'));
  return {
    cases: results.length,
    questionsFound: shareOf(asking, ({ asks, read }) => read.asks === asks),
    falseQuestions: shareOf(others, ({ read }) => read.asks !== 'none'),
    goodbyesFound: shareOf(leaving, ({ read }) => read.goodbye),
    falseGoodbyes: shareOf(staying, ({ read }) => read.goodbye),
  };
}

export async function scoreLoops(inference: Inference, path = casesPath('loops')) {
  const rights: boolean[] = [];
  for (const { turns, label } of readJsonLines<LoopCase>(path)) {
    const vectors = await inference.embed(turns);
    const embedded = vectors.map((vector, index) => ({ text: turns[index] ?? '', vector }));
    rights.push(detectLoop(embedded, inference.embedder.thresholds).stuck === label);
  }
  return { cases: rights.length, right: shareOf(rights, (isRight) => isRight) };
}
