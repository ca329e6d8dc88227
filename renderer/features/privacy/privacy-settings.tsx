import { KeyRound, LifeBuoy, Lock, ShieldCheck } from 'lucide-react';
import { useState } from 'react';
import type { ProtectionView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { SelectField } from '../../ui/field.tsx';
import { formatList } from '../../ui/format.ts';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { toastError } from '../../ui/toast.tsx';
import { DecryptDialog, PassphraseDialog, RecoveryCodeDialog } from './change-dialogs.tsx';
import { EncryptDialog } from './encrypt-form.tsx';
import { lock, useProtection } from './protection.ts';

const DIALOGS = {
  encrypt: EncryptDialog,
  decrypt: DecryptDialog,
  passphrase: PassphraseDialog,
  code: RecoveryCodeDialog,
};
const USUAL_MINUTES = [5, 15, 60, 240];

function LockSection({ idleMinutes }: ProtectionView) {
  const minutes = [...new Set([...USUAL_MINUTES, ...(idleMinutes ? [idleMinutes] : [])])];
  const options = [
    ...minutes.map((count) => ({ value: String(count), label: t('privacy.lock.after', { minutes: count }) })),
    { value: '', label: t('privacy.lock.never') },
  ];
  return (
    <Section
      title={t('privacy.lock.title')}
      description={t('privacy.lock.about')}
      actions={
        <Button icon={Lock} onClick={() => lock().catch(toastError)}>
          {t('privacy.lock.now')}
        </Button>
      }
    >
      <SelectField
        label={t('privacy.lock.idle')}
        options={options}
        value={String(idleMinutes ?? '')}
        onChange={(value) =>
          unwrap(api.encryption.$patch({ json: { idleMinutes: Number(value) || null } })).catch(toastError)
        }
      />
    </Section>
  );
}

export function PrivacySettings() {
  const { data, error, reload } = useProtection();
  const [shown, show] = useState<keyof typeof DIALOGS>();
  const Shown = shown && DIALOGS[shown];
  return (
    <Page title={t('privacy.title')} description={t('privacy.about')}>
      <ErrorNotice error={error} onRetry={reload} />
      {data?.isEncrypted === false && (
        <Section
          title={t('privacy.off')}
          description={t('privacy.offAbout')}
          actions={
            <Button variant="primary" icon={ShieldCheck} onClick={() => show('encrypt')}>
              {t('privacy.encrypt.confirm')}
            </Button>
          }
        >
          {null}
        </Section>
      )}
      {data?.isEncrypted && (
        <Section
          title={t('privacy.on')}
          description={t(data.hasPassphrase ? 'privacy.byPassphrase' : 'privacy.byKeychain')}
        >
          {data.plainFiles.length > 0 && (
            <Notice tone="danger">{t('privacy.plainFiles', { files: formatList(data.plainFiles) })}</Notice>
          )}
          {!data.hasRecoveryCode && <Notice tone="danger">{t('privacy.code.missing')}</Notice>}
          <div className="flex flex-wrap gap-2">
            <Button icon={KeyRound} onClick={() => show('passphrase')}>
              {t(data.hasPassphrase ? 'privacy.passphrase.change' : 'privacy.passphrase.set')}
            </Button>
            <Button icon={LifeBuoy} onClick={() => show('code')}>
              {t('privacy.code.replace')}
            </Button>
            <Button variant="ghost" onClick={() => show('decrypt')}>
              {t('privacy.decrypt.title')}
            </Button>
          </div>
        </Section>
      )}
      {data?.hasPassphrase && <LockSection {...data} />}
      {Shown && data && <Shown hasPassphrase={data.hasPassphrase} onClose={() => show(undefined)} />}
    </Page>
  );
}
