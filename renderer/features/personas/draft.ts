import type { z } from 'zod';
import type { FieldProblem } from '../../../core/contract.ts';
import { cardlessPersonaSchema, type Persona, personaSchema } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';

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
  if (issue.code === 'too_big') {
    const unit = issue.origin === 'string' ? 'Characters' : issue.origin === 'array' ? 'Items' : '';
    return t(`personas.problem.atMost${unit}`, { most: Number(issue.maximum) });
  }
  if (issue.code === 'too_small')
    return issue.origin === 'number'
      ? t('personas.problem.atLeast', { least: Number(issue.minimum) })
      : t('personas.problem.empty');
  if (issue.code === 'invalid_type' && issue.expected === 'number') return t('personas.problem.number');
  return issue.code === 'custom' ? issue.message : t('personas.problem.invalid', { detail: issue.message });
}

/** What the core's own schema finds wrong. An empty field is no problem until the person has tried to use the draft. */
export function problemsOf(draft: Draft, { countEmpty }: { countEmpty: boolean }): FieldProblem[] {
  const issues = (draft.card ? personaSchema : cardlessPersonaSchema).safeParse(draft).error?.issues ?? [];
  return issues
    .filter((issue) => countEmpty || issue.code !== 'too_small' || issue.origin === 'number')
    .map((issue) => ({ field: issue.path.join('.'), message: wordsFor(issue) }));
}
