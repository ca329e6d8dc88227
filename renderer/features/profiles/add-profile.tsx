import { savePreferences } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { NameDialog } from '../../ui/name-dialog.tsx';

async function addAndSwitch(name: string): Promise<void> {
  const { id } = await unwrap(api.users.$post({ json: { name } }));
  await savePreferences({ userId: id });
}

export function AddProfile({ onClose }: { onClose: () => void }) {
  return (
    <NameDialog
      title="Add a profile"
      label="Name"
      hint="Every companion meets a new profile as a stranger."
      maxLength={100}
      confirmLabel="Add"
      onSave={addAndSwitch}
      onClose={onClose}
    />
  );
}
