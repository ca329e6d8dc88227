import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { RapportError } from '../../platform/errors.ts';
import { decodeText } from '../../platform/text.ts';
import { parseBackstory } from './parse-persona.ts';
import type { BackstoryMemory } from './rules/persona.ts';

/** The memories in `<folder>/<persona key>.json`, or none if there is no such file. */
export function readBackstoryFile(folder: string, personaKey: string): BackstoryMemory[] {
  const path = [personaKey, personaKey.toLowerCase()]
    .map((name) => join(folder, `${basename(name)}.json`))
    .find(existsSync);
  if (!path) return [];
  try {
    return parseBackstory(JSON.parse(decodeText(readFileSync(path))));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new RapportError('INVALID_PERSONA', `${path} is not a list of { memory_text, tags }: ${reason}`);
  }
}
