import type { BackstoryMemory } from '../rules/persona.ts';

/** Memories from a table whose keys are their tags, separated by spaces. */
export function backstoryOf(memoriesByTags: Record<string, string>): BackstoryMemory[] {
  return Object.entries(memoriesByTags).map(([tags, memoryText]) => ({ memoryText, tags: tags.split(' ') }));
}

/** Example dialogue from a table of what the user writes and what the persona answers. */
export function dialogueOf(answers: Record<string, string>): string {
  return Object.entries(answers)
    .map(([said, answer]) => `{{user}}: ${said}\n{{char}}: ${answer}`)
    .join('\n');
}
