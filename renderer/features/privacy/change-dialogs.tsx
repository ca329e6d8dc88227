import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { AS_STREAM } from '../../client/read-reply.ts';
import { t } from '../../language/words.ts';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { toast } from '../../ui/toast.tsx';
import { SwitchField } from '../../ui/toggles.tsx';
import { useConversion } from './protection.ts';
import {
  ConversionProgress,
  useChoices,
  useCurrentPassphrase,
  useNewPassphrase,
  useRecoveryCode,
} from './secret-fields.tsx';

export interface ChangeProps {
  hasPassphrase: boolean;
  onClose: () => void;
}

const save = (json: { current?: string; passphrase?: string | null; recoveryCode?: string }) =>
  unwrap(api.encryption.secrets.$put({ json })).then(() => toast(t('privacy.saved')));

export function PassphraseDialog({ hasPassphrase, onClose }: ChangeProps) {
  const [current, passphrase, choices] = [useCurrentPassphrase(hasPassphrase), useNewPassphrase(), useChoices()];
  const [wantsPassphrase, setWantsPassphrase] = useState(true);
  return (
    <ConfirmDialog
      title={t(hasPassphrase ? 'privacy.passphrase.change' : 'privacy.passphrase.set')}
      confirmLabel={t('common.save')}
      disabled={!current.isReady || (wantsPassphrase && !passphrase.isReady)}
      onConfirm={() => save({ current: current.value, passphrase: wantsPassphrase ? passphrase.value : null })}
      onClose={onClose}
    >
      {current.fields}
      {hasPassphrase && choices.data?.hasKeychain && (
        <SwitchField
          label={t('privacy.passphrase.use')}
          hint={t('privacy.passphrase.useHint')}
          checked={wantsPassphrase}
          onChange={setWantsPassphrase}
        />
      )}
      {wantsPassphrase && passphrase.fields}
    </ConfirmDialog>
  );
}

export function RecoveryCodeDialog({ hasPassphrase, onClose }: ChangeProps) {
  const [current, code] = [useCurrentPassphrase(hasPassphrase), useRecoveryCode(useChoices())];
  return (
    <ConfirmDialog
      title={t('privacy.code.replace')}
      description={t('privacy.code.replaceAbout')}
      confirmLabel={t('common.save')}
      disabled={!current.isReady || !code.isReady}
      onConfirm={() => save({ current: current.value, recoveryCode: code.value })}
      onClose={onClose}
    >
      {current.fields}
      {code.fields}
    </ConfirmDialog>
  );
}

export function DecryptDialog({ hasPassphrase, onClose }: ChangeProps) {
  const [current, conversion] = [useCurrentPassphrase(hasPassphrase), useConversion()];
  return (
    <ConfirmDialog
      danger
      title={t('privacy.decrypt.title')}
      description={t('privacy.decrypt.about')}
      confirmLabel={t('privacy.decrypt.title')}
      disabled={!current.isReady}
      onConfirm={() => conversion.run(api.encryption.off.$post({ json: { current: current.value } }, AS_STREAM))}
      onClose={onClose}
    >
      {current.fields}
      <ConversionProgress share={conversion.share} />
    </ConfirmDialog>
  );
}
