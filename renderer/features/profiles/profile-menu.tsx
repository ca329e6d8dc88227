import { UserPlus, Users } from 'lucide-react';
import { useState } from 'react';
import { nameOf, savePreferences, useBasics, usePair } from '../../app/basics.ts';
import { navigate } from '../../app/navigation.ts';
import { t } from '../../language/words.ts';
import { Menu, MenuItem, MenuSeparator } from '../../ui/menu.tsx';
import { toastError } from '../../ui/toast.tsx';
import { AddProfile } from './add-profile.tsx';
import { Initial } from './initial.tsx';

export function ProfileMenu() {
  const { userId } = usePair();
  const profiles = useBasics((basics) => basics.profiles);
  const [isAdding, setAdding] = useState(false);
  const current = profiles.find(({ id }) => id === userId);
  const trigger = (
    <button
      type="button"
      aria-label={t('profiles.current', { name: nameOf(current) })}
      className="mt-3 rounded-full transition hover:opacity-80"
    >
      <Initial profile={current} />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} side="right" align="end">
        {profiles.map((profile) => (
          <MenuItem
            key={profile.id}
            checked={profile === current}
            onSelect={() => savePreferences({ userId: profile.id }).catch(toastError)}
          >
            {nameOf(profile)}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={UserPlus} onSelect={() => setAdding(true)}>
          {t('profiles.add')}
        </MenuItem>
        <MenuItem icon={Users} onSelect={() => navigate('settings', 'profiles')}>
          {t('profiles.manage')}
        </MenuItem>
      </Menu>
      {isAdding && <AddProfile onClose={() => setAdding(false)} />}
    </>
  );
}
