import { Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { Invitation } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useLoaded } from '../../client/queries.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog, Dialog } from '../../ui/dialog.tsx';
import { formatDay, formatTime } from '../../ui/format.ts';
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
          {lastVisitAt ? `Last visit: ${formatDay(lastVisitAt)}, ${formatTime(lastVisitAt)}` : 'Has not visited yet'}
        </p>
      </div>
      {revoked && <Badge>Revoked</Badge>}
      <Button size="small" onClick={revoked ? renew : () => setDialog('revoke')}>
        {revoked ? 'New token' : 'Revoke'}
      </Button>
      <IconButton icon={Trash2} size="small" label={`Delete ${name}`} onClick={() => setDialog('delete')} />
      {dialog === 'revoke' && (
        <ConfirmDialog
          title={`Revoke the token of ${name}?`}
          description="It stops working at once. Companions still remember this visitor if you give it a new one."
          confirmLabel="Revoke"
          onConfirm={() => unwrap(invitationApi.token.$delete({ param: { id } }))}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          description="Its token stops working, and its conversations and memories go for good. Backups made before now still hold them."
          confirmLabel="Delete"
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
      title={`The token for ${name}`}
      description="Give it to the agent, with the address of a published companion. Copy it now: Rapport cannot show it again."
      onClose={onClose}
    >
      <Copyable label="Token" text={token} />
      <Button variant="primary" className="self-end" onClick={onClose}>
        Done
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
      title="Invitations"
      description="A visitor meets your companions as a stranger. It sees nothing of yours."
      actions={
        <Button icon={Plus} onClick={() => setNaming(true)}>
          Invite an agent
        </Button>
      }
    >
      <ErrorNotice error={error} onRetry={reload} />
      {data?.invitations.length === 0 && (
        <Card className="text-muted">Nobody is invited. Each agent that you invite gets a token of its own.</Card>
      )}
      <ul className="divide-y rounded-2xl border bg-raised empty:hidden">
        {data?.invitations.map((invitation) => (
          <InvitationRow key={invitation.id} invitation={invitation} onIssued={setIssued} />
        ))}
      </ul>
      {isNaming && (
        <NameDialog
          title="Invite an agent"
          label="Name"
          hint="Companions will know it by this name."
          maxLength={100}
          confirmLabel="Invite"
          onSave={(name) => unwrap(api.aira.invitations.$post({ json: { name } })).then(setIssued)}
          onClose={() => setNaming(false)}
        />
      )}
      {issued && !isNaming && <TokenDialog issued={issued} onClose={() => setIssued(undefined)} />}
    </Section>
  );
}
