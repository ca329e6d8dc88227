import { Plus, X } from 'lucide-react';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import type { ValueRow } from './draft.ts';

interface Props {
  kind: 'env' | 'headers';
  rows: ValueRow[];
  onChange: (rows: ValueRow[]) => void;
}

export function ValueRows({ kind, rows, onChange }: Props) {
  const edit = (row: ValueRow, change: Partial<ValueRow>) =>
    onChange(rows.map((other) => (other === row ? { ...row, ...change } : other)));
  return (
    <fieldset className="flex min-w-0 flex-col gap-1.5">
      <legend className="pb-1.5 font-medium">{t(`mcp.${kind}.title`)}</legend>
      {rows.map((row, index) => (
        <div key={row.id} className="flex items-center gap-2">
          <input
            aria-label={t(`mcp.${kind}.name`, { number: index + 1 })}
            placeholder={t('common.name')}
            autoComplete="off"
            spellCheck={false}
            value={row.name}
            onChange={(event) => edit(row, { name: event.target.value })}
            className="control font-mono text-xs"
          />
          <input
            type="password"
            aria-label={t(`mcp.${kind}.value`, { number: index + 1 })}
            placeholder={row.savedAs ? t('mcp.values.saved') : t('mcp.values.value')}
            autoComplete="off"
            value={row.value}
            onChange={(event) => edit(row, { value: event.target.value })}
            className="control text-xs"
          />
          <IconButton
            icon={X}
            size="small"
            label={t(`mcp.${kind}.remove`, { number: index + 1 })}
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
        {t(`mcp.${kind}.add`)}
      </Button>
      <p className="text-muted text-xs">
        {t(`mcp.${kind}.hint`)} {t('mcp.values.kept')}
      </p>
    </fieldset>
  );
}
