import { useState } from 'react';
import { t } from '../language/words.ts';
import { ConfirmDialog } from './dialog.tsx';
import { TextField } from './field.tsx';

interface Props {
  title: string;
  label: string;
  hint?: string;
  initial?: string;
  maxLength: number;
  confirmLabel?: string;
  onSave: (name: string) => Promise<unknown>;
  onClose: () => void;
}

/** Asks for one line of text. */
export function NameDialog({ title, initial = '', confirmLabel = t('common.save'), onSave, onClose, ...field }: Props) {
  const [name, setName] = useState(initial);
  return (
    <ConfirmDialog
      {...{ title, confirmLabel, onClose }}
      disabled={name.trim() === ''}
      onConfirm={() => onSave(name.trim())}
    >
      <TextField {...field} value={name} onChange={setName} />
    </ConfirmDialog>
  );
}
