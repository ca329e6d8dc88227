import { readFileSync } from 'node:fs';
import { tokensOf, wordFeatures } from '../language/word-features.ts';
import { packagePath } from '../platform/locations.ts';

const MOST_TOKENS = 30;

function readModel() {
  const text = readFileSync(packagePath('models', 'past-questions', 'weights.json'), 'utf8');
  const { bias, common, weights }: { bias: number; common: string[]; weights: Record<string, number> } =
    JSON.parse(text);
  return { bias, common: new Set(common), weights: new Map(Object.entries(weights)) };
}

let model: ReturnType<typeof readModel> | undefined;

/** Whether a message reads like "my locker code, u got it?". It is often wrong, so it only proposes. */
export function mayAskAboutPast(message: string): boolean {
  const tokens = tokensOf(message);
  if (tokens.length > MOST_TOKENS) return false;
  model ??= readModel();
  const { bias, common, weights } = model;
  return wordFeatures(tokens, common).reduce((sum, feature) => sum + (weights.get(feature) ?? 0), bias) > 0;
}
