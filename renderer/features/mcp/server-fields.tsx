import { useState } from 'react';
import { t } from '../../language/words.ts';
import { TextArea, TextField } from '../../ui/field.tsx';
import type { Draft } from './draft.ts';
import { ValueRows } from './value-rows.tsx';

export const CODE_FIELD = { spellCheck: false, className: 'font-mono text-xs' };

interface Props {
  draft: Draft;
  onChange: (change: Partial<Draft>) => void;
}

function CommandFields({ draft, onChange }: Props) {
  const [lines, setLines] = useState(draft.args.join('\n'));
  const changeArguments = (text: string) => {
    setLines(text);
    onChange({ args: text.split('\n').flatMap((line) => line.trim() || []) });
  };
  return (
    <>
      <TextField
        {...CODE_FIELD}
        required
        label={t('mcp.fields.command')}
        hint={t('mcp.fields.commandHint')}
        value={draft.command}
        onChange={(command) => onChange({ command })}
      />
      <TextArea
        {...CODE_FIELD}
        label={t('mcp.fields.arguments')}
        hint={t('mcp.fields.argumentsHint')}
        value={lines}
        onChange={changeArguments}
      />
      <TextField
        {...CODE_FIELD}
        label={t('mcp.fields.folder')}
        hint={t('mcp.fields.folderHint')}
        value={draft.cwd}
        onChange={(cwd) => onChange({ cwd })}
      />
    </>
  );
}

export function ServerFields({ draft, onChange }: Props) {
  const field = draft.type === 'stdio' ? 'env' : 'headers';
  return (
    <>
      <TextField
        required
        label={t('common.name')}
        hint={t('mcp.fields.nameHint')}
        maxLength={60}
        value={draft.name}
        onChange={(name) => onChange({ name })}
      />
      {draft.type === 'stdio' ? (
        <CommandFields draft={draft} onChange={onChange} />
      ) : (
        <TextField
          {...CODE_FIELD}
          required
          label={t('common.address')}
          hint={t('mcp.fields.addressHint')}
          value={draft.url}
          onChange={(url) => onChange({ url })}
        />
      )}
      <ValueRows kind={field} rows={draft[field]} onChange={(rows) => onChange({ [field]: rows })} />
    </>
  );
}
