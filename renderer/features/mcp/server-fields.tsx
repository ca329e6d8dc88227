import { useState } from 'react';
import { TextArea, TextField } from '../../ui/field.tsx';
import type { Draft } from './draft.ts';
import { ValueRows } from './value-rows.tsx';

export const CODE_FIELD = { spellCheck: false, className: 'font-mono text-xs' };

const VALUES = {
  stdio: { field: 'env', noun: 'Variable', hint: 'It gets these, and none of Rapport’s keys.' },
  http: { field: 'headers', noun: 'Header', hint: 'Every request carries them, such as Authorization.' },
} as const;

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
        label="Command"
        hint="The program alone, such as npx, uvx or a full path."
        value={draft.command}
        onChange={(command) => onChange({ command })}
      />
      <TextArea
        {...CODE_FIELD}
        label="Arguments"
        hint="One on each line, without quotes. No shell reads them."
        value={lines}
        onChange={changeArguments}
      />
      <TextField
        {...CODE_FIELD}
        label="Folder"
        hint="Where it runs. Leave it empty unless the server needs one."
        value={draft.cwd}
        onChange={(cwd) => onChange({ cwd })}
      />
    </>
  );
}

export function ServerFields({ draft, onChange }: Props) {
  const { field, ...wording } = VALUES[draft.type];
  return (
    <>
      <TextField
        required
        label="Name"
        hint="What you and your companions call it."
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
          label="Address"
          hint="A Streamable HTTP endpoint, which often ends in /mcp."
          value={draft.url}
          onChange={(url) => onChange({ url })}
        />
      )}
      <ValueRows {...wording} rows={draft[field]} onChange={(rows) => onChange({ [field]: rows })} />
    </>
  );
}
