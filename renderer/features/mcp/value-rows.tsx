import { Plus, X } from 'lucide-react';
import { Button, IconButton } from '../../ui/button.tsx';
import type { ValueRow } from './draft.ts';

interface Props {
  noun: 'Variable' | 'Header';
  hint: string;
  rows: ValueRow[];
  onChange: (rows: ValueRow[]) => void;
}

export function ValueRows({ noun, hint, rows, onChange }: Props) {
  const edit = (row: ValueRow, change: Partial<ValueRow>) =>
    onChange(rows.map((other) => (other === row ? { ...row, ...change } : other)));
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="pb-1.5 font-medium">{noun}s</legend>
      {rows.map((row, index) => (
        <div key={row.id} className="flex items-center gap-2">
          <input
            aria-label={`${noun} ${index + 1} name`}
            placeholder="Name"
            autoComplete="off"
            spellCheck={false}
            value={row.name}
            onChange={(event) => edit(row, { name: event.target.value })}
            className="control font-mono text-xs"
          />
          <input
            type="password"
            aria-label={`${noun} ${index + 1} value`}
            placeholder={row.savedAs ? 'Saved. Type to replace it' : 'Value'}
            autoComplete="off"
            value={row.value}
            onChange={(event) => edit(row, { value: event.target.value })}
            className="control text-xs"
          />
          <IconButton
            icon={X}
            size="small"
            label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => onChange(rows.filter((other) => other !== row))}
          />
        </div>
      ))}
      <Button
        size="small"
        icon={Plus}
        className="self-start"
        onClick={() => onChange([...rows, { id: crypto.randomUUID(), name: '', value: '' }])}
      >
        Add a {noun.toLowerCase()}
      </Button>
      <p className="text-muted text-xs">{hint} Values are kept with your API keys, and are never shown again.</p>
    </fieldset>
  );
}
