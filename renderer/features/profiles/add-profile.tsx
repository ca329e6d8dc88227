import { savePreferences } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { NameDialog } from '../../ui/name-dialog.tsx';

async function addAndSwitch(name: string): Promise<void> {
  const { id } = await unwrap(api.users.$post({ json: { name } }));
  await savePreferences({ userId: id });
}

export function AddProfile({ onClose }: { onClose: () => void }) {
  return (
    <NameDialog
      title={t('profiles.add')}
      label={t('common.name')}
      hint={t('profiles.addHint')}
      maxLength={100}
      confirmLabel={t('common.add')}
      onSave={addAndSwitch}
      onClose={onClose}
    />
  );
}
