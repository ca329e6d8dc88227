import { DatabaseBackup, Download, FolderOpen, History } from 'lucide-react';
import { useState } from 'react';
import { showOverlay } from '../../app/overlay-store.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords } from '../../client/error-words.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { EmptyState, ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { BackupList, useBackups } from './backup-list.tsx';
import { chooseFiles } from './import-queue.ts';
import { reloadAfter } from './reload.ts';

/** What the API asks for, and what the user types. */
const CONFIRMATION = 'delete everything';
const PHRASE = t('transfer.erase.phrase');

function BackupSection() {
  const { data, error, reload } = useBackups();
  const making = useAction(() => unwrap(api.backups.$post()));
  return (
    <Section
      title={t('transfer.backup.title')}
      description={t('transfer.backup.about')}
      actions={
        <Button icon={DatabaseBackup} busy={making.pending} onClick={() => making.run()}>
          {t('common.backUpNow')}
        </Button>
      }
    >
      <ErrorNotice error={making.error ?? error} />
      {data?.failure && (
        <Notice tone="danger">{t('transfer.backup.failed', { cause: inAppWords(data.failure) })}</Notice>
      )}
      {data?.backups.length === 0 && (
        <EmptyState icon={History} title={t('transfer.backup.none')}>
          {t('transfer.backup.noneAbout')}
        </EmptyState>
      )}
      {data?.backups[0] && (
        <>
          <BackupList backups={data.backups} whatIsKept={t('transfer.backup.kept')} onDeleted={reload} />
          <p className="wrap-anywhere text-muted text-xs">{t('transfer.backup.folder', { folder: data.folder })}</p>
        </>
      )}
    </Section>
  );
}

async function deleteEverything(): Promise<void> {
  await unwrap(api.data.delete.$post({ json: { confirm: CONFIRMATION } }));
  // The window keeps its own copy of the theme and the language.
  localStorage.clear();
  history.replaceState(null, '', location.pathname);
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  return (
    <ConfirmDialog
      title={t('transfer.erase.ask')}
      description={t('transfer.erase.askAbout')}
      confirmLabel={t('transfer.erase.confirm')}
      danger
      disabled={typed.trim().toLowerCase() !== PHRASE}
      onConfirm={() => reloadAfter(deleteEverything())}
      onClose={onClose}
    >
      <TextField label={t('transfer.erase.type', { phrase: PHRASE })} value={typed} onChange={setTyped} />
    </ConfirmDialog>
  );
}

export function DataSettings() {
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Page title={t('settings.data.title')} description={t('transfer.about')}>
      <Section
        title={t('transfer.import.title')}
        description={t('transfer.import.about')}
        actions={
          <Button icon={FolderOpen} onClick={chooseFiles}>
            {t('transfer.import.choose')}
          </Button>
        }
      >
        {null}
      </Section>
      <Section
        title={t('transfer.export.title')}
        description={t('transfer.export.about')}
        actions={
          <Button icon={Download} onClick={() => showOverlay('export')}>
            {t('common.exportEverything')}
          </Button>
        }
      >
        {null}
      </Section>
      <BackupSection />
      <Section
        title={t('transfer.erase.title')}
        description={t('transfer.erase.about')}
        actions={
          <Button variant="danger" onClick={() => setDeleting(true)}>
            {t('transfer.erase.title')}
          </Button>
        }
      >
        {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
      </Section>
    </Page>
  );
}
