import { type ReactNode, useState } from 'react';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SwitchField } from '../../ui/toggles.tsx';

interface Props {
  title: string;
  description: string;
  /** Only the user's own messages have an effect to undo. */
  offersUndo: boolean;
  onDelete: (rewind: boolean) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

export function DeleteDialog({ offersUndo, onDelete, children, ...dialog }: Props) {
  const [rewind, setRewind] = useState(false);
  return (
    <ConfirmDialog {...dialog} danger confirmLabel={t('common.delete')} onConfirm={() => onDelete(rewind)}>
      {offersUndo && (
        <SwitchField
          label={t('chat.deletion.rewind')}
          hint={t('chat.deletion.rewindHint')}
          checked={rewind}
          onChange={setRewind}
        />
      )}
      {children}
      <p className="text-muted text-xs">{t('chat.deletion.backups')}</p>
    </ConfirmDialog>
  );
}
