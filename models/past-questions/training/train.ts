/** Fits a logistic regression to the examples here and the reader's, all model-labelled, and writes ../weights.json. */
import { readFileSync, writeFileSync } from 'node:fs';
import { asksToRecall } from '../../../core/language/asking.ts';
import { tokensOf, wordFeatures } from '../../../core/language/word-features.ts';

const READER_EXAMPLES = 'everyday confiding reasoning venting warm hostile not-crisis not-crisis-sadness'.split(' ');
const LEAST = { messagesOfCommonWord: 40, messagesOfFeature: 3, weight: 0.03 };
const [EPOCHS, RATE, BIAS_RATE, DECAY] = [300, 0.5, 3, 0.5];

const linesOf = (path: string) =>
  readFileSync(new URL(path, import.meta.url), 'utf8')
    .trim()
    .split('\n');

/** The items that are in at least so many of the lists. */
function frequent(lists: string[][], least: number): Set<string> {
  const groups = Map.groupBy(
    lists.flatMap((list) => [...new Set(list)]),
    (item) => item,
  );
  return new Set([...groups].filter(([, uses]) => uses.length >= least).map(([item]) => item));
}

const asking = linesOf('asks.txt');
const ordinary = READER_EXAMPLES.flatMap((name) => linesOf(`../../reader/training/examples/${name}.tsv`).slice(1))
  .map((row) => row.split('\t')[0])
  .filter((text) => text.length < 200 && !asksToRecall(text));
const messages = [...asking, ...linesOf('does-not-ask.txt'), ...ordinary].map(tokensOf);
const common = frequent(messages, LEAST.messagesOfCommonWord);
const features = messages.map((tokens) => wordFeatures(tokens, common));
const terms = new Map(
  [...frequent(features, LEAST.messagesOfFeature)].map((name) => [name, { weight: 0, slope: 0, squares: 1e-6 }]),
);
const rows = features.map((names) => names.flatMap((name) => terms.get(name) ?? []));

// AdaGrad, on the whole set at once.
let bias = 0;
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  let biasSlope = 0;
  for (const term of terms.values()) term.slope = DECAY * term.weight;
  for (const [index, row] of rows.entries()) {
    const score = row.reduce((sum, { weight }) => sum + weight, bias);
    const error = 1 / (1 + Math.exp(-score)) - Number(index < asking.length);
    biasSlope += error;
    for (const term of row) term.slope += error;
  }
  for (const term of terms.values()) {
    term.squares += term.slope ** 2;
    term.weight -= (RATE * term.slope) / Math.sqrt(term.squares);
  }
  bias -= (BIAS_RATE * biasSlope) / rows.length;
}

const rounded = (value: number) => Number(value.toFixed(2));
const kept = [...terms].filter(([, { weight }]) => Math.abs(weight) >= LEAST.weight);
const weights = Object.fromEntries(kept.map(([name, { weight }]) => [name, rounded(weight)]));
writeFileSync(
  new URL('../weights.json', import.meta.url),
  `${JSON.stringify({ bias: rounded(bias), common: [...common], weights })}\n`,
);
