import type { z } from 'zod';
import type { FieldProblem } from '../../../core/contract.ts';
import { cardlessPersonaSchema, type Persona, personaSchema } from '../../../core/contract.ts';

/** A persona while it is edited. It is always a whole one, so fields that no section shows come through untouched. */
export type Draft = Omit<Persona, 'key'>;

/** A blue, well away from the red that marks a problem. */
const BLANK_HUE = 265;

export function blankDraft(): Draft {
  const config = { volatility: 0.8, decay: 0.06, forgiveness: 1.5, maxDelta: 0.3 };
  return { ...personaSchema.omit({ name: true }).parse({ config, avatar: { hue: BLANK_HUE } }), name: '' };
}

export function differs(left: Draft, right: Draft): boolean {
  const fields = Object.keys({ ...left, ...right }) as (keyof Draft)[];
  return fields.some(
    (field) => left[field] !== right[field] && JSON.stringify(left[field]) !== JSON.stringify(right[field]),
  );
}

/** Words that read after a field's name, as the API's do. */
function wordsFor(issue: z.core.$ZodIssue): string {
  const unit = (origin: string) => ({ string: ' characters long', array: ' items long' })[origin] ?? '';
  if (issue.code === 'too_big') return `must be at most ${issue.maximum.toLocaleString('en')}${unit(issue.origin)}`;
  if (issue.code === 'too_small')
    return issue.origin === 'number' ? `must be at least ${issue.minimum}` : 'must not be empty';
  if (issue.code === 'invalid_type') return `must be a ${issue.expected}`;
  return issue.code === 'custom' ? issue.message : `is not valid (${issue.message})`;
}

/** What the core's own schema finds wrong. An empty field is no problem until the person has tried to use the draft. */
export function problemsOf(draft: Draft, { countEmpty }: { countEmpty: boolean }): FieldProblem[] {
  const issues = (draft.card ? personaSchema : cardlessPersonaSchema).safeParse(draft).error?.issues ?? [];
  return issues
    .filter((issue) => countEmpty || issue.code !== 'too_small' || issue.origin === 'number')
    .map((issue) => ({ field: issue.path.join('.'), message: wordsFor(issue) }));
}
