import { readFileSync } from 'node:fs';
import { packagePath } from '../../core/platform/locations.ts';

/** The fenced blocks of a page under docs/, in order. */
export function blocksOf(page: string) {
  const text = readFileSync(packagePath('docs', page), 'utf8');
  return [...text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].map(({ 1: language, 2: code, index }) => ({
    language,
    code,
    place: `${page}:${text.slice(0, index).split('\n').length}`,
  }));
}
