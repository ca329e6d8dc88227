import { useState } from 'react';
import { hideOverlay } from '../../app/overlay-store.ts';
import { api } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { knownProtection } from '../privacy/protection.ts';
import { useNewPassphrase } from '../privacy/secret-fields.tsx';
import { saveFile } from './save-file.ts';

export function ExportDialog() {
  const [isProtected, setProtected] = useState(knownProtection()?.isEncrypted ?? true);
  const passphrase = useNewPassphrase();
  return (
    <ConfirmDialog
      title={t('common.exportEverything')}
      description={t('transfer.export.about')}
      confirmLabel={t('transfer.export.title')}
      disabled={isProtected && !passphrase.isReady}
      onConfirm={() => saveFile(api.export.$post({ json: { passphrase: isProtected ? passphrase.value : null } }))}
      onClose={hideOverlay}
    >
      <SwitchField
        label={t('privacy.archive.protect')}
        hint={t('privacy.archive.hint')}
        checked={isProtected}
        onChange={setProtected}
      />
      {isProtected && passphrase.fields}
    </ConfirmDialog>
  );
}
