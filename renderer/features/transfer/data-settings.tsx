import { DatabaseBackup, Download, FolderOpen, History } from 'lucide-react';
import { useState } from 'react';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { Button } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { TextField } from '../../ui/field.tsx';
import { EmptyState, ErrorNotice, Notice } from '../../ui/notice.tsx';
import { Page, Section } from '../../ui/page.tsx';
import { BackupList, useBackups } from './backup-list.tsx';
import { chooseFiles } from './import-queue.ts';
import { reloadAfter } from './reload.ts';
import { saveFile } from './save-file.ts';

const CONFIRMATION = 'delete everything';

function BackupSection() {
  const { data, error, reload } = useBackups();
  const making = useAction(() => unwrap(api.backups.$post()));
  return (
    <Section
      title="Backups"
      description="One is made and checked each day that Rapport is open. A backup still holds what you have deleted since."
      actions={
        <Button icon={DatabaseBackup} busy={making.pending} onClick={() => making.run()}>
          Back up now
        </Button>
      }
    >
      <ErrorNotice error={making.error ?? error} />
      {data?.failure && <Notice tone="danger">The last backup failed. {data.failure.message}</Notice>}
      {data?.backups.length === 0 && (
        <EmptyState icon={History} title="No backups yet">
          The first is made a few minutes after you start talking.
        </EmptyState>
      )}
      {data?.backups[0] && (
        <>
          <BackupList
            backups={data.backups}
            whatIsKept="What is here now is saved first, as a safety copy that you can restore."
            onDeleted={reload}
          />
          <p className="wrap-anywhere text-muted text-xs">
            They are in {data.folder}. In case this disk fails, keep an export somewhere else too.
          </p>
        </>
      )}
    </Section>
  );
}

async function deleteEverything(): Promise<void> {
  await unwrap(api.data.delete.$post({ json: { confirm: CONFIRMATION } }));
  // The window keeps its own copy of the theme.
  localStorage.clear();
  history.replaceState(null, '', location.pathname);
}

function DeleteDialog({ onClose }: { onClose: () => void }) {
  const [typed, setTyped] = useState('');
  return (
    <ConfirmDialog
      title="Delete all your data?"
      description="Every conversation, memory, companion, profile, setting, backup and API key goes. This cannot be undone."
      confirmLabel="Delete everything"
      danger
      disabled={typed.trim().toLowerCase() !== CONFIRMATION}
      onConfirm={() => reloadAfter(deleteEverything())}
      onClose={onClose}
    >
      <TextField label={`Type “${CONFIRMATION}” to go on`} value={typed} onChange={setTyped} />
    </ConfirmDialog>
  );
}

export function DataSettings() {
  const exporting = useAction(() => saveFile(api.export.$get()));
  const [isDeleting, setDeleting] = useState(false);
  return (
    <Page title="Your data" description="Bring your history in, take it with you, and keep it safe.">
      <Section
        title="Import"
        description="Character cards, lorebooks, SillyTavern chats, a ChatGPT export or a Rapport archive. You can also drop them anywhere in this window."
        actions={
          <Button icon={FolderOpen} onClick={chooseFiles}>
            Choose files
          </Button>
        }
      >
        {null}
      </Section>
      <Section
        title="Export"
        description="One archive of every companion, conversation, memory and relationship. It holds no API keys."
        actions={
          <Button icon={Download} busy={exporting.pending} onClick={() => exporting.run()}>
            Export everything
          </Button>
        }
      >
        <ErrorNotice error={exporting.error} />
      </Section>
      <BackupSection />
      <Section
        title="Delete all my data"
        description="Rapport starts again as new. Downloaded models, and files that you have exported, stay."
        actions={
          <Button variant="danger" onClick={() => setDeleting(true)}>
            Delete all my data
          </Button>
        }
      >
        {isDeleting && <DeleteDialog onClose={() => setDeleting(false)} />}
      </Section>
    </Page>
  );
}
