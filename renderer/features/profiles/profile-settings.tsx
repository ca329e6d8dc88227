import { Pencil, Trash2, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { nameOf, type Profile, savePreferences, useBasics, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { Button, IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { NameDialog } from '../../ui/name-dialog.tsx';
import { Badge, Page } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { AddProfile } from './add-profile.tsx';
import { Initial } from './initial.tsx';

function ProfileRow({ profile }: { profile: Profile }) {
  const { userId } = usePair();
  const [dialog, setDialog] = useState<'rename' | 'delete'>();
  const onClose = () => setDialog(undefined);
  const [name, param] = [nameOf(profile), { id: profile.id }];
  return (
    <li className="flex items-center gap-3 px-4 py-3">
      <Initial profile={profile} />
      <span className="min-w-0 flex-1 truncate font-medium">{name}</span>
      {profile.id === userId ? (
        <Badge accent>In use</Badge>
      ) : (
        <Button
          size="small"
          aria-label={`Switch to ${name}`}
          onClick={() => savePreferences({ userId: profile.id }).catch(toastError)}
        >
          Switch
        </Button>
      )}
      <IconButton icon={Pencil} size="small" label={`Rename ${name}`} onClick={() => setDialog('rename')} />
      <IconButton icon={Trash2} size="small" label={`Delete ${name}`} onClick={() => setDialog('delete')} />
      {dialog === 'rename' && (
        <NameDialog
          title="Rename profile"
          label="Name"
          hint="Companions call you by this name."
          initial={profile.name ?? ''}
          maxLength={100}
          onSave={(typed) => unwrap(api.users[':id'].$put({ param, json: { name: typed } }))}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Delete ${name}?`}
          description="Every conversation, memory and relationship of this profile goes for good. Backups made before now still hold them."
          confirmLabel="Delete"
          danger
          onConfirm={() => unwrap(api.users[':id'].$delete({ param }))}
          onClose={onClose}
        />
      )}
    </li>
  );
}

export function ProfileSettings() {
  const profiles = useBasics((basics) => basics.profiles);
  const [isAdding, setAdding] = useState(false);
  return (
    <Page
      title="Profiles"
      description="Each has its own conversations, memories and relationships. They have no passwords: anyone at this computer can switch."
    >
      <ul className="divide-y rounded-2xl border bg-raised">
        {profiles.map((profile) => (
          <ProfileRow key={profile.id} profile={profile} />
        ))}
      </ul>
      <Button icon={UserPlus} className="-mt-4 self-start" onClick={() => setAdding(true)}>
        Add a profile
      </Button>
      {isAdding && <AddProfile onClose={() => setAdding(false)} />}
    </Page>
  );
}
