import { useState } from 'react';
import type { BackupView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { CheckboxField } from '../../ui/checkbox.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { formatDayAndTime, formatList } from '../../ui/format.ts';
import { ErrorNotice, Loading } from '../../ui/notice.tsx';
import { PassphrasePrompt } from '../privacy/passphrase-prompt.tsx';
import { reloadAfter } from './reload.ts';

const KINDS = ['personas', 'users', 'conversations', 'messages', 'facts', 'goals'] as const;

/** "2 conversations and 14 messages", or nothing. */
const listOf = (counts: Record<(typeof KINDS)[number], number>) =>
  formatList(KINDS.flatMap((kind) => (counts[kind] > 0 ? t(`privacy.restore.${kind}`, { count: counts[kind] }) : [])));

interface Props {
  backup: BackupView;
  /** What becomes of the present data. */
  whatIsKept: string;
  onClose: () => void;
}

export function RestoreDialog({ backup: { id, at }, whatIsKept, onClose }: Props) {
  const route = api.backups[':id'];
  const [passphrase, setPassphrase] = useState<string>();
  const [bringBackDeleted, setBringBack] = useState(false);
  const { data, error } = useLoaded(['backup-comparison', id, passphrase], () =>
    unwrap(route.compare.$post({ param: { id }, json: { passphrase } })),
  );
  const [lost, deleted] = data?.comparison ? [listOf(data.comparison.lost), listOf(data.comparison.deleted)] : [];
  const isLocked = error?.code === 'DATA_LOCKED';
  return (
    <ConfirmDialog
      title={t('transfer.backup.askToRestore', { when: formatDayAndTime(at) })}
      description={t('transfer.backup.restoreAbout', { kept: whatIsKept })}
      confirmLabel={t('common.restore')}
      danger
      disabled={!data}
      onConfirm={() =>
        reloadAfter(unwrap(route.restore.$post({ param: { id }, json: { bringBackDeleted, passphrase } })))
      }
      onClose={onClose}
    >
      {!data && !error && <Loading />}
      {lost && <p className="font-medium">{t('privacy.restore.lost', { things: lost })}</p>}
      {data && (
        <p className="text-muted">{t(data.comparison ? 'privacy.restore.stays' : 'privacy.restore.grantAgain')}</p>
      )}
      {deleted && (
        <CheckboxField
          label={t('privacy.restore.bringBack', { things: deleted })}
          checked={bringBackDeleted}
          onChange={setBringBack}
        />
      )}
      {isLocked && <PassphrasePrompt label={t('privacy.restore.passphrase')} onGive={setPassphrase} />}
      <ErrorNotice error={isLocked && !passphrase ? undefined : error} />
    </ConfirmDialog>
  );
}
