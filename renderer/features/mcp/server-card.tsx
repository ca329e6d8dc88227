import { Pencil, RefreshCw, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ServerView } from '../../../core/contract.ts';
import { unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Badge, Card } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { launchLine } from './launch-line.ts';
import { ServerDetails } from './server-details.tsx';
import { EditServerDialog } from './server-dialogs.tsx';
import { serverRoute } from './servers-api.ts';

const STATUS_WORDS: Record<ServerView['status'], string> = {
  unconfirmed: t('mcp.status.unconfirmed'),
  off: t('common.off'),
  idle: t('mcp.status.idle'),
  connecting: t('mcp.status.connecting'),
  connected: t('mcp.status.connected'),
  failed: t('mcp.status.failed'),
};

interface Props {
  server: ServerView;
  /** Asks the user to confirm those of these servers that need it. */
  onReview: (servers: ServerView[]) => void;
}

export function ServerCard({ server, onReview }: Props) {
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const onClose = () => setDialog(undefined);
  const { name, status } = server;
  const param = { id: server.id };
  const reconnect = () => unwrap(serverRoute.reconnect.$post({ param })).catch(toastError);
  const review = (
    <Button size="small" variant="primary" onClick={() => onReview([server])}>
      {t('mcp.review.open')}
    </Button>
  );
  return (
    <Card role="group" aria-label={name} className="flex flex-col gap-3">
      <div className="flex items-start gap-1">
        <div className="min-w-0 flex-1">
          <div className="flex items-center gap-2.5">
            <h3 className="truncate font-medium text-base">{name}</h3>
            <span role="status">
              <Badge accent={status === 'connected'}>{STATUS_WORDS[status]}</Badge>
            </span>
          </div>
          <p className="mt-1 truncate font-mono text-muted text-xs">{launchLine(server.launch)}</p>
        </div>
        {status !== 'unconfirmed' && status !== 'off' && (
          <IconButton icon={RefreshCw} size="small" label={t('mcp.reconnect', { name })} onClick={reconnect} />
        )}
        <IconButton
          icon={Pencil}
          size="small"
          label={t('common.editNamed', { name })}
          onClick={() => setDialog('edit')}
        />
        <IconButton
          icon={Trash2}
          size="small"
          label={t('common.removeNamed', { name })}
          onClick={() => setDialog('remove')}
        />
      </div>
      <ErrorNotice error={server.error ?? undefined} onRetry={reconnect} />
      {status === 'unconfirmed' ? (
        <Notice actions={review}>{t('mcp.review.pending')}</Notice>
      ) : (
        <ServerDetails server={server} />
      )}
      {dialog === 'edit' && <EditServerDialog server={server} onSaved={onReview} onClose={onClose} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={t('common.askToRemove', { name })}
          description={t('mcp.removeAbout')}
          confirmLabel={t('common.remove')}
          danger
          onConfirm={() => unwrap(serverRoute.$delete({ param }))}
          onClose={onClose}
        />
      )}
    </Card>
  );
}
