import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { DAY_MS } from '../core/language/time.ts';
import { installChatModel } from '../core/models/chat/built-in/index.ts';
import { givenSettings } from '../core/models/chat/model-settings.ts';
import type { Core } from '../core/open-core.ts';
import { modelsFolder } from '../core/platform/locations.ts';
import { importChat, pairFor, printFigures, withCore } from './recall/workbench.ts';

/** Written and labelled by a model. The labels are patterns over the facts that hold after the last sitting. */
interface Case {
  kind: string;
  language: string;
  sittings: string[][];
  /** Each must be matched by a fact. */
  expected: string[];
  /** True, but not required. A fact that matches neither list is wrong. */
  allowed: string[];
  /** Wrong, whatever else it matches: it was replaced, or is someone else's. */
  stale: string[];
}

export interface ExtractionOptions {
  /** A chat model of the catalogue, or the path of a GGUF file. */
  model: string;
  /** Nothing may be tuned on `held-out`. */
  set?: string;
  /** Places in the set, from 0. */
  talks?: number[];
  log?: (line: string) => void;
}

const REPLY = 'I see. Thank you for telling me about that.';

function readCases(set: string): Case[] {
  const lines = readFileSync(new URL(`./extraction/${set}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

async function runCase(core: Core, { kind, language, sittings, expected, allowed, stale }: Case, index: number) {
  const pair = pairFor(core, `case ${index}`);
  for (const [day, texts] of sittings.entries()) {
    const at = core.clock.now() - (sittings.length - day) * DAY_MS;
    const lines = texts.flatMap((text) => [
      { speaker: 'You', isUser: true, text, at },
      { speaker: 'Companion', isUser: false, text: REPLY, at },
    ]);
    await importChat(core, pair, lines, { learn: true });
    await core.memory.consolidate(pair);
  }
  const facts = core.memory.facts.list(pair).map(({ text }) => text);
  const matches = (patterns: string[], texts: string[]) =>
    patterns.some((pattern) => texts.some((text) => new RegExp(pattern, 'iu').test(text)));
  const missed = expected.filter((pattern) => !matches([pattern], facts));
  const former = [...core.memory.facts.list(pair), ...core.memory.facts.list(pair, { past: true })]
    .flatMap(({ id }) => core.memory.facts.versions(id))
    .map(({ text }) => text);
  return {
    kind,
    language,
    facts,
    wrong: facts.filter((fact) => !matches([...expected, ...allowed], [fact]) || matches(stale, [fact])),
    expected,
    missed,
    /** Learned, and then replaced although it is still true. */
    lost: missed.filter((pattern) => matches([pattern], former)),
    pending: core.memory.status(pair).pending,
  };
}

function tally(results: Awaited<ReturnType<typeof runCase>>[]) {
  const count = (field: 'facts' | 'wrong' | 'expected' | 'missed' | 'lost') =>
    results.flatMap((result) => result[field]).length;
  return {
    conversations: results.length,
    facts: count('facts'),
    precision: 1 - count('wrong') / count('facts'),
    expected: count('expected'),
    recall: 1 - count('missed') / count('expected'),
    lostByAWrongUpdate: count('lost'),
    pendingMessages: results.reduce((sum, { pending }) => sum + pending, 0),
  };
}

/** The precision and recall of the facts that the product keeps, with a real local model. */
export async function benchExtraction({ model, set = 'tuning', talks, log }: ExtractionOptions) {
  const modelPath = model.endsWith('.gguf') ? model : await installChatModel(model, { modelsFolder: modelsFolder() });
  return withCore({ models: givenSettings({ provider: { kind: 'local', modelPath } }) }, async (core) => {
    const results = [];
    for (const [index, each] of readCases(set).entries()) {
      if (talks && !talks.includes(index)) continue;
      results.push(await runCase(core, each, index));
      log?.(JSON.stringify({ index, ...results.at(-1) }));
    }
    const byKind = [...Map.groupBy(results, ({ kind }) => kind)].map(([kind, group]) => [kind, tally(group)]);
    const notInEnglish = tally(results.filter(({ language }) => language !== 'en'));
    return { model, ...tally(results), notInEnglish, byKind: Object.fromEntries(byKind) };
  });
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { model: { type: 'string', default: 'smollm3-3b' }, set: { type: 'string' }, talks: { type: 'string' } },
  });
  printFigures(await benchExtraction({ ...values, talks: values.talks?.split(',').map(Number), log: console.error }));
}
