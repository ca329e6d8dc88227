import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Invitation } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../../ui/dialog.tsx';
import { formatDayAndTime } from '../../ui/format.ts';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Badge, Card, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { Copyable } from './copyable.tsx';

type Issued = Invitation & { token: string };

const invitationApi = api.aira.invitations[':id'];

function InvitationRow({ invitation, onIssued }: { invitation: Invitation; onIssued: (issued: Issued) => void }) {
  const { id, name, revoked, lastVisitAt } = invitation;
  const [dialog, setDialog] = useState<'revoke' | 'delete'>();
  const onClose = () => setDialog(undefined);
  const renew = () => unwrap(invitationApi.token.$post({ param: { id } })).then(onIssued, toastError);
  return (
    <li className="flex items-center gap-3 px-5 py-3">
      <div className="min-w-0 flex-1">
        <p className="truncate font-medium">{name}</p>
        <p className="text-muted text-xs">
          {lastVisitAt
            ? t('peers.invitation.visited', { when: formatDayAndTime(lastVisitAt) })
            : t('peers.invitation.unvisited')}
        </p>
      </div>
      {revoked && <Badge>{t('peers.invitation.revoked')}</Badge>}
      <Button size="small" onClick={revoked ? renew : () => setDialog('revoke')}>
        {revoked ? t('peers.invitation.renew') : t('peers.invitation.revoke')}
      </Button>
      <IconButton
        icon={Trash2}
        size="small"
        label={t('common.deleteNamed', { name })}
        onClick={() => setDialog('delete')}
      />
      {dialog === 'revoke' && (
        <ConfirmDialog
          title={t('peers.invitation.askToRevoke', { name })}
          description={t('peers.invitation.revokeAbout')}
          confirmLabel={t('peers.invitation.revoke')}
          onConfirm={() => unwrap(invitationApi.token.$delete({ param: { id } }))}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('common.askToDelete', { name })}
          description={t('peers.invitation.deleteAbout')}
          confirmLabel={t('common.delete')}
          danger
          onConfirm={() => unwrap(invitationApi.$delete({ param: { id } }))}
          onClose={onClose}
        />
      )}
    </li>
  );
}

function TokenDialog({ issued: { name, token }, onClose }: { issued: Issued; onClose: () => void }) {
  return (
    <Dialog
      title={t('peers.invitation.token', { name })}
      description={t('peers.invitation.tokenAbout')}
      onClose={onClose}
    >
      <Copyable label={t('common.token')} text={token} />
      <Button variant="primary" className="self-end" onClick={onClose}>
        {t('common.done')}
      </Button>
    </Dialog>
  );
}

export function InvitationSection() {
  const { data, error, reload } = useLoaded(['invitations'], () => unwrap(api.aira.invitations.$get()), [
    'peers',
    'users',
    'conversations',
  ]);
  const [isNaming, setNaming] = useState(false);
  const [issued, setIssued] = useState<Issued>();
  return (
    <Section
      title={t('peers.invitation.title')}
      description={t('peers.invitation.about')}
      actions={
        <Button icon={Plus} onClick={() => setNaming(true)}>
          {t('peers.invitation.invite')}
        </Button>
      }
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data?.invitations.length === 0 && <Card className="text-muted">{t('peers.invitation.none')}</Card>}
      <ul className="divide-y rounded-2xl border bg-raised empty:hidden">
        {data?.invitations.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} onIssued={setIssued} />
        ))}
      </ul>
      {isNaming && (
        <NameDialog
          title={t('peers.invitation.invite')}
          label={t('common.name')}
          hint={t('peers.invitation.nameHint')}
          maxLength={100}
          confirmLabel={t('peers.invitation.confirm')}
          onSave={(name) => unwrap(api.aira.invitations.$post({ json: { name } })).then(setIssued)}
          onClose={() => setNaming(false)}
        />
      )}
      {issued && !isNaming && <TokenDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </Section>
  );
}
