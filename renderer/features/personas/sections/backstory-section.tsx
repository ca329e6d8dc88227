import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { BackstoryMemory } from '../../../../core/contract.ts';
import { t } from '../../../language/words.ts';
import { Button, IconButton } from '../../../ui/button.tsx';
import { TextArea, TextField } from '../../../ui/field.tsx';
import { Section } from '../../../ui/page.tsx';
import { TagField } from '../../../ui/tag-field.tsx';
import { fieldName } from '../field-names.ts';
import type { SectionProps } from './section-props.ts';

/** A backstory can hold thousands, so the rest are a click or a search away. */
const FIRST_SHOWN = 3;
const PAGE_SIZE = 20;

function Memory({
  draft: { backstory },
  change,
  problemWith,
  index,
  memory,
}: SectionProps & { index: number; memory: BackstoryMemory }) {
  const path = `backstory.${index}`;
  const edit = (changes: Partial<BackstoryMemory>) =>
    change({ backstory: backstory.with(index, { ...memory, ...changes }) });
  return (
    <li className="relative grid @2xl:grid-cols-[3fr_2fr] gap-x-4 gap-y-2 border-t pt-4">
      <TextArea
        label={fieldName(path)}
        placeholder={t('personas.backstory.example')}
        autoFocus={memory.memoryText === ''}
        value={memory.memoryText}
        error={problemWith(`${path}.memoryText`)}
        onChange={(memoryText) => edit({ memoryText })}
      />
      <TagField
        label={t('personas.tags')}
        placeholder={t('personas.addTag')}
        tags={memory.tags}
        error={problemWith(`${path}.tags`)}
        onChange={(tags) => edit({ tags })}
      />
      <IconButton
        icon={Trash2}
        size="small"
        label={t('personas.backstory.remove', { number: index + 1 })}
        className="absolute top-2.5 right-0"
        onClick={() => change({ backstory: backstory.toSpliced(index, 1) })}
      />
    </li>
  );
}

export function BackstorySection(props: SectionProps) {
  const {
    draft: { backstory },
    change,
    problemWith,
  } = props;
  const [limit, setLimit] = useState(FIRST_SHOWN);
  // Matches are fixed when the search is typed, so that a memory cannot vanish while it is being edited.
  const [search, setSearch] = useState<{ text: string; among: number; matches: Set<number> }>();
  const found = search?.among === backstory.length ? search : undefined;
  const find = (text: string) => {
    const matches = backstory.flatMap(({ memoryText, tags }, index) =>
      `${memoryText} ${tags.join(' ')}`.toLowerCase().includes(text.toLowerCase()) ? index : [],
    );
    setSearch({ text, among: backstory.length, matches: new Set(matches) });
  };
  const listed = [...backstory.entries()].filter(([index]) => found?.matches.has(index) ?? true).reverse();
  const shown = listed.filter(([index], place) => place < limit || problemWith(`backstory.${index}`));
  const addMemory = () => {
    setSearch(undefined);
    change({ backstory: [...backstory, { memoryText: '', tags: [] }] });
  };
  const add = (
    <Button icon={Plus} onClick={addMemory}>
      {t('personas.backstory.add')}
    </Button>
  );
  if (backstory.length === 0) {
    return (
      <Section title={t('personas.backstory.title')} actions={add}>
        <p className="-mt-2 text-muted">{t('personas.backstory.none')}</p>
      </Section>
    );
  }
  return (
    <Section title={t('personas.backstory.title')} description={t('personas.backstory.about')} actions={add}>
      {backstory.length > FIRST_SHOWN && (
        <TextField label={t('personas.backstory.find')} type="search" value={found?.text ?? ''} onChange={find} />
      )}
      {listed.length === 0 && <p className="text-muted">{t('personas.backstory.notFound')}</p>}
      <ul className="mt-1 flex flex-col gap-4">
        {shown.map(([index, memory]) => (
          <Memory key={index} {...props} {...{ index, memory }} />
        ))}
      </ul>
      {shown.length < listed.length && (
        <Button className="self-center" onClick={() => setLimit(limit + PAGE_SIZE)}>
          {t('personas.backstory.more', { rest: listed.length - shown.length })}
        </Button>
      )}
    </Section>
  );
}
