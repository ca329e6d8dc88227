import { Tabs } from 'radix-ui';
import { useLayoutEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { FieldProblem } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { formatList, midSentence } from '../../../ui/format.ts';
import { ErrorNotice, Notice } from '../../../ui/notice.tsx';
import { TabStrip } from '../../../ui/tab-strip.tsx';
import { fieldName } from '../field-names.ts';
import { PreviewPanel } from '../preview/preview-panel.tsx';
import { EDITOR_SECTIONS, sectionOf } from '../sections/sections.ts';
import { EditorHeader } from './editor-header.tsx';
import { UnsavedGuard } from './unsaved-guard.tsx';
import { type Editing, type Start, useEditing } from './use-editing.ts';

const MOST_FIELDS_LISTED = 5;

function Refusal({ editing: { problems, failure, wasRefused } }: { editing: Editing }) {
  if (failure || !wasRefused)
    return <ErrorNotice error={failure && { message: t('personas.editor.failed', { cause: failure.message }) }} />;
  const names = [...new Set(problems.map(({ field }) => midSentence(fieldName(field))))];
  const listed =
    names.length > MOST_FIELDS_LISTED ? [...names.slice(0, MOST_FIELDS_LISTED), t('personas.editor.more')] : names;
  return <Notice tone="danger">{t('personas.editor.check', { fields: formatList(listed) })}</Notice>;
}

/** Lends the whole window, dialogs included, a hue for as long as the caller is mounted. */
function useWindowHue(hue: number): void {
  useLayoutEffect(() => {
    document.body.style.setProperty('--hue', String(hue));
    return () => void document.body.style.removeProperty('--hue');
  }, [hue]);
}

export function Editor({ start }: { start: Start }) {
  const [sectionId, setSectionId] = useState<string>(EDITOR_SECTIONS[0].id);
  const root = useRef<HTMLDivElement>(null);
  const editing = useEditing(start, (problems) => {
    const first = EDITOR_SECTIONS.find((section) => holdsAny(section.id, problems));
    if (first) flushSync(() => setSectionId(first.id));
    // A frame later, since a tab's panel mounts in two passes and a closing dialog hands focus back.
    requestAnimationFrame(() => root.current?.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus());
  });
  const { draft, before, leadsWithCard } = editing.fields;
  const holdsAny = (id: string, problems: FieldProblem[]): boolean =>
    problems.some(({ field }) => sectionOf(field, leadsWithCard) === id);
  useWindowHue(draft.avatar.hue);
  const tabs = EDITOR_SECTIONS.map((section) => ({ ...section, hasProblem: holdsAny(section.id, editing.problems) }));
  return (
    <Tabs.Root ref={root} value={sectionId} onValueChange={setSectionId} className="flex min-w-0 flex-1 flex-col">
      <EditorHeader editing={editing} />
      <TabStrip label={t('personas.editor.parts')} tabs={tabs} className="px-4 xl:px-8" />
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          <div className="max-w-6xl px-6 pt-3 empty:hidden xl:px-10">
            <Refusal editing={editing} />
          </div>
          {EDITOR_SECTIONS.map(({ id, component: Fields }) => (
            <Tabs.Content
              key={id}
              value={id}
              className="@container relative min-h-0 flex-1 scroll-py-16 overflow-y-auto -outline-offset-2"
            >
              <div className="flex max-w-6xl animate-appear flex-col gap-9 px-6 pt-6 pb-12 xl:px-10 xl:pt-8">
                <Fields {...editing.fields} />
              </div>
            </Tabs.Content>
          ))}
        </div>
        {sectionId === 'temperament' && <PreviewPanel {...{ draft, before }} />}
      </div>
      <UnsavedGuard editing={editing} />
    </Tabs.Root>
  );
}
