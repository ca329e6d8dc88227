import { Pencil, Trash2, UserPlus } from 'lucide-react';
import { useState } from 'react';
import { nameOf, type Profile, savePreferences, useBasics, usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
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
        <Badge accent>{t('profiles.inUse')}</Badge>
      ) : (
        <Button
          size="small"
          aria-label={t('common.switchTo', { name })}
          onClick={() => savePreferences({ userId: profile.id }).catch(toastError)}
        >
          {t('profiles.switch')}
        </Button>
      )}
      <IconButton
        icon={Pencil}
        size="small"
        label={t('profiles.renameNamed', { name })}
        onClick={() => setDialog('rename')}
      />
      <IconButton
        icon={Trash2}
        size="small"
        label={t('common.deleteNamed', { name })}
        onClick={() => setDialog('delete')}
      />
      {dialog === 'rename' && (
        <NameDialog
          title={t('profiles.rename')}
          label={t('common.name')}
          hint={t('profiles.renameHint')}
          initial={profile.name ?? ''}
          maxLength={100}
          onSave={(typed) => unwrap(api.users[':id'].$put({ param, json: { name: typed } }))}
          onClose={onClose}
        />
      )}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={t('common.askToDelete', { name })}
          description={t('profiles.deleteAbout')}
          confirmLabel={t('common.delete')}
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
    <Page title={t('settings.profiles.title')} description={t('profiles.about')}>
      <ul className="divide-y rounded-2xl border bg-raised">
        {profiles.map((profile) => (
          <ProfileRow key={profile.id} profile={profile} />
        ))}
      </ul>
      <Button icon={UserPlus} className="-mt-4 self-start" onClick={() => setAdding(true)}>
        {t('profiles.add')}
      </Button>
      {isAdding && <AddProfile onClose={() => setAdding(false)} />}
    </Page>
  );
}
