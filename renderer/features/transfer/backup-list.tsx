import { Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { BackupView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { formatBytes, formatDay, formatTime } from '../../ui/format.ts';
import { reloadAfter } from './reload.ts';

const KINDS: Record<BackupView['kind'], string> = {
  automatic: 'Automatic',
  manual: 'Made by you',
  safety: 'Safety copy, from before a restore',
  format: 'From before an update',
};

const whenOf = ({ at }: BackupView) => `${formatDay(at)}, ${formatTime(at)}`;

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
      <ul aria-label="Backups" className="divide-y rounded-2xl border bg-raised">
        {backups.map((backup) => (
          <li key={backup.id} className="flex items-center gap-2 px-4 py-3">
            <div className="min-w-0 flex-1">
              <p className="font-medium">{whenOf(backup)}</p>
              <p className="text-muted text-xs">
                {KINDS[backup.kind]} · {backup.bytes < 1e6 ? 'under 1 MB' : formatBytes(backup.bytes)}
              </p>
            </div>
            <Button size="small" onClick={() => setAsked({ action: 'restore', backup })}>
              Restore
            </Button>
            {onDeleted && (
              <IconButton
                icon={Trash2}
                size="small"
                label={`Delete the backup of ${whenOf(backup)}`}
                onClick={() => setAsked({ action: 'delete', backup })}
              />
            )}
          </li>
        ))}
      </ul>
      {asked?.action === 'restore' && (
        <ConfirmDialog
          title={`Go back to ${whenOf(asked.backup)}?`}
          description={`Every companion and profile returns to that moment. Later messages go, and anything deleted or forgotten since comes back. ${whatIsKept}`}
          confirmLabel="Restore"
          danger
          onConfirm={() => reloadAfter(unwrap(route.restore.$post({ param: { id: asked.backup.id } })))}
          onClose={onClose}
        />
      )}
      {asked?.action === 'delete' && (
        <ConfirmDialog
          title="Delete this backup?"
          description={`The backup of ${whenOf(asked.backup)} goes for good. Your present data is not touched.`}
          confirmLabel="Delete"
          danger
          onConfirm={() => unwrap(route.$delete({ param: { id: asked.backup.id } })).then(onDeleted)}
          onClose={onClose}
        />
      )}
    </>
  );
}
