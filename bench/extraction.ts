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
  sittings: string[][];
  /** Each must be matched by a fact. */
  expected: string[];
  /** True, but not required. A fact that matches neither list is wrong, as is one that should have been replaced. */
  allowed: string[];
}

export interface ExtractionOptions {
  /** A chat model of the catalogue, or the path of a GGUF file. */
  model: string;
  /** Runs only each nth conversation. */
  every?: number;
  log?: (line: string) => void;
}

const REPLY = 'I see. Thank you for telling me about that.';

function readCases(): Case[] {
  const lines = readFileSync(new URL('./extraction/conversations.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line));
}

async function runCase(core: Core, { kind, sittings, expected, allowed }: Case, index: number) {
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
  const matches = (pattern: string, fact: string) => new RegExp(pattern, 'i').test(fact);
  return {
    kind,
    facts,
    wrong: facts.filter((fact) => ![...expected, ...allowed].some((pattern) => matches(pattern, fact))),
    expected,
    missed: expected.filter((pattern) => !facts.some((fact) => matches(pattern, fact))),
    pending: core.memory.status(pair).pending,
  };
}

function tally(results: Awaited<ReturnType<typeof runCase>>[]) {
  const count = (field: 'facts' | 'wrong' | 'expected' | 'missed') => results.flatMap((result) => result[field]).length;
  return {
    conversations: results.length,
    facts: count('facts'),
    precision: 1 - count('wrong') / count('facts'),
    expected: count('expected'),
    recall: 1 - count('missed') / count('expected'),
    pendingMessages: results.reduce((sum, { pending }) => sum + pending, 0),
  };
}

/** The precision and recall of the facts that the product keeps, with a real local model. */
export async function benchExtraction({ model, every = 1, log }: ExtractionOptions) {
  const modelPath = model.endsWith('.gguf') ? model : await installChatModel(model, { modelsFolder: modelsFolder() });
  return withCore({ models: givenSettings({ provider: { kind: 'local', modelPath } }) }, async (core) => {
    const results = [];
    for (const [index, each] of readCases().entries()) {
      if (index % every !== 0) continue;
      results.push(await runCase(core, each, index));
      log?.(JSON.stringify(results.at(-1)));
    }
    const byKind = [...Map.groupBy(results, ({ kind }) => kind)].map(([kind, group]) => [kind, tally(group)]);
    return { model, ...tally(results), byKind: Object.fromEntries(byKind) };
  });
}

if (import.meta.main) {
  const { values } = parseArgs({
    options: { model: { type: 'string', default: 'smollm2-360m' }, every: { type: 'string', default: '1' } },
  });
  printFigures(await benchExtraction({ model: values.model, every: Number(values.every), log: console.error }));
}
