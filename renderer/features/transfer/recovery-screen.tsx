import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { BackupList, useBackups } from './backup-list.tsx';
import { reloadAfter } from './reload.ts';

const SET_ASIDE = t('transfer.recovery.setAside');

/** Shown in place of the app while the database is damaged. */
export function RecoveryScreen() {
  const { data, error, reload } = useBackups();
  const [isAsking, setAsking] = useState(false);
  return (
    <main className="flex min-h-0 flex-1">
      <Page title={t('transfer.recovery.title')} description={t('transfer.recovery.about')}>
        <Section title={t('transfer.recovery.restore')} description={t('transfer.recovery.restoreAbout')}>
          <ErrorNotice error={error} onRetry={reload} />
          {data?.backups[0] && <BackupList backups={data.backups} whatIsKept={SET_ASIDE} />}
          {data?.backups.length === 0 && <Notice>{t('transfer.recovery.none', { folder: data.folder })}</Notice>}
        </Section>
        <Section
          title={t('transfer.recovery.or')}
          description={t('transfer.recovery.orAbout')}
          actions={<Button onClick={() => setAsking(true)}>{t('transfer.recovery.afresh')}</Button>}
        >
          {isAsking && (
            <ConfirmDialog
              title={t('transfer.recovery.ask')}
              description={SET_ASIDE}
              confirmLabel={t('transfer.recovery.afresh')}
              onConfirm={() => reloadAfter(unwrap(api.data['set-aside'].$post()))}
              onClose={() => setAsking(false)}
            />
          )}
        </Section>
      </Page>
    </main>
  );
}
