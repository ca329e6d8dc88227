import { useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldProblem, PersonaView } from '../../../../core/contract.ts';
import { type ApiError, toApiError } from '../../../client/api-error.ts';
import { t } from '../../../language/words.ts';
import { type Draft, differs, problemsOf } from '../draft.ts';
import { fieldName } from '../field-names.ts';
import { draftOf, savePersona } from '../personas-store.ts';
import type { SectionProps } from '../sections/section-props.ts';

export interface Start {
  draft: Draft;
  saved?: PersonaView;
  isUnsavedWork?: boolean;
}

/** A draft, what is wrong with it, and saving it. `onRefused` runs once the problems are on the page. */
export function useEditing(start: Start, onRefused: (problems: FieldProblem[]) => void) {
  const [base, setBase] = useState(start);
  const [draft, setDraft] = useState(start.draft);
  const [leadsWithCard] = useState(start.draft.card !== null && start.draft.coreDrive === '');
  const [countEmpty, setCountEmpty] = useState(false);
  const [failure, setFailure] = useState<ApiError>();
  const [isSaving, setSaving] = useState(false);
  const problems = useMemo(
    () => [...problemsOf(draft, { countEmpty }), ...(failure?.fields ?? [])],
    [draft, countEmpty, failure],
  );

  const fields: SectionProps = {
    draft,
    before: base.draft,
    leadsWithCard,
    change(changes) {
      setDraft((latest) => ({ ...latest, ...(typeof changes === 'function' ? changes(latest) : changes) }));
      setFailure(undefined);
    },
    problemWith(path) {
      const problem = problems.find(({ field }) => field === path || field.startsWith(`${path}.`));
      return problem && t('personas.problem.sentence', { field: fieldName(problem.field), problem: problem.message });
    },
  };

  /** Says whether the draft is fit to use, and shows what is wrong if it is not. */
  function check(): boolean {
    const found = problemsOf(draft, { countEmpty: true });
    flushSync(() => setCountEmpty(found.length > 0));
    if (found.length > 0) onRefused(found);
    return found.length === 0;
  }

  /** Takes a stored version as the new starting point. What was typed since `sent` went out is kept. */
  function adopt(saved: PersonaView, sent?: Draft): void {
    const stored = draftOf(saved.persona);
    // At once, so that the guard is down before the caller navigates.
    flushSync(() => {
      setBase({ draft: stored, saved });
      setDraft((latest) => (sent && latest !== sent ? latest : stored));
      setFailure(undefined);
    });
  }

  async function save(): Promise<PersonaView | undefined> {
    if (isSaving || !check()) return undefined;
    setSaving(true);
    try {
      const saved = await savePersona(draft, base.saved?.persona.key);
      adopt(saved, draft);
      return saved;
    } catch (thrown) {
      const error = toApiError(thrown);
      flushSync(() => setFailure(error));
      onRefused(error.fields);
      return undefined;
    } finally {
      setSaving(false);
    }
  }

  return {
    ...{ fields, problems, failure, isSaving, check, adopt, save },
    saved: base.saved,
    wasRefused: problems.length > 0 && (countEmpty || failure !== undefined),
    isDirty: base.isUnsavedWork === true || differs(draft, base.draft),
  };
}

export type Editing = ReturnType<typeof useEditing>;
