import { useState } from 'react';
import { api } from '../../client/api.ts';
import { AS_STREAM } from '../../client/read-reply.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { useConversion } from './protection.ts';
import { ConversionProgress, useChoices, useNewPassphrase, useRecoveryCode } from './secret-fields.tsx';

/** The keychain holds the key where there is one, unless the user would rather have a passphrase. */
export function useEncryptForm() {
  const choices = useChoices();
  const [passphrase, code, conversion] = [useNewPassphrase(), useRecoveryCode(choices), useConversion()];
  const [wantsPassphrase, setWantsPassphrase] = useState(false);
  const hasKeychain = choices.data?.hasKeychain;
  const usesPassphrase = wantsPassphrase || hasKeychain === false;
  const fields = (
    <>
      {hasKeychain && (
        <SwitchField
          label={t('privacy.passphrase.use')}
          hint={t('privacy.passphrase.useHint')}
          checked={wantsPassphrase}
          onChange={setWantsPassphrase}
        />
      )}
      {usesPassphrase && passphrase.fields}
      {code.fields}
      <ConversionProgress share={conversion.share} />
    </>
  );
  const json = { passphrase: usesPassphrase ? passphrase.value : null, recoveryCode: code.value };
  return {
    fields,
    isReady: code.isReady && (!usesPassphrase || passphrase.isReady),
    encrypt: () => conversion.run(api.encryption.on.$post({ json }, AS_STREAM)),
  };
}

export function EncryptDialog({ onClose }: { onClose: () => void }) {
  const { fields, isReady, encrypt } = useEncryptForm();
  return (
    <ConfirmDialog
      title={t('privacy.encrypt.title')}
      description={t('privacy.encrypt.about')}
      confirmLabel={t('privacy.encrypt.confirm')}
      disabled={!isReady}
      onConfirm={encrypt}
      onClose={onClose}
    >
      {fields}
    </ConfirmDialog>
  );
}
