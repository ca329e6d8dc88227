import type { BackstoryMemory } from '../rules/persona.ts';

/** Memories from a table whose keys are their tags, separated by spaces. */
export function backstoryOf(memoriesByTags: Record<string, string>): BackstoryMemory[] {
  return Object.entries(memoriesByTags).map(([tags, memoryText]) => ({ memoryText, tags: tags.split(' ') }));
}
