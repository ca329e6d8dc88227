import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { BackupView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { formatBytes, formatDayAndTime } from '../../ui/format.ts';
import { RestoreDialog } from './restore-dialog.tsx';

const KINDS: Record<BackupView['kind'], string> = {
  automatic: t('common.automatic'),
  manual: t('transfer.backup.manual'),
  safety: t('transfer.backup.safety'),
  format: t('transfer.backup.format'),
};

const whenOf = ({ at }: BackupView) => formatDayAndTime(at);

export const useBackups = () => useLoaded(['backups'], () => unwrap(api.backups.$get()), ['backups']);

interface Props {
  backups: BackupView[];
  /** What becomes of the present data on a restore. */
  whatIsKept: string;
  /** Without it, backups cannot be deleted. */
  onDeleted?: () => void;
}

export function BackupList({ backups, whatIsKept, onDeleted }: Props) {
  const [asked, setAsked] = useState<{ action: 'restore' | 'delete'; backup: BackupView }>();
  const onClose = () => setAsked(undefined);
  const route = api.backups[':id'];
  return (
    <>
      <ul aria-label={t('transfer.backup.title')} className="divide-y rounded-2xl border bg-raised">
        {backups.map((backup) => (
          <li key={backup.id} className="flex items-center gap-2 px-4 py-3">
            <div className="min-w-0 flex-1">
              <p className="font-medium">{whenOf(backup)}</p>
              <p className="text-muted text-xs">
                {KINDS[backup.kind]} · {backup.bytes < 1e6 ? t('transfer.backup.small') : formatBytes(backup.bytes)}
              </p>
            </div>
            <Button size="small" onClick={() => setAsked({ action: 'restore', backup })}>
              {t('common.restore')}
            </Button>
            {onDeleted && (
              <IconButton
                icon={Trash2}
                size="small"
                label={t('transfer.backup.delete', { when: whenOf(backup) })}
                onClick={() => setAsked({ action: 'delete', backup })}
              />
            )}
          </li>
        ))}
      </ul>
      {asked?.action === 'restore' && <RestoreDialog backup={asked.backup} {...{ whatIsKept, onClose }} />}
      {asked?.action === 'delete' && (
        <ConfirmDialog
          title={t('transfer.backup.askToDelete')}
          description={t('transfer.backup.deleteAbout', { when: whenOf(asked.backup) })}
          confirmLabel={t('common.delete')}
          danger
          onConfirm={() => unwrap(route.$delete({ param: { id: asked.backup.id } })).then(onDeleted)}
          onClose={onClose}
        />
      )}
    </>
  );
}
