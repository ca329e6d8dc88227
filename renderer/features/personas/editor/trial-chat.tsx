import { t } from '../../../language/words.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { TemporaryChat } from '../../chat/temporary-chat.tsx';
import type { Draft } from '../draft.ts';

export function TrialChat({ draft, onClose }: { draft: Draft; onClose: () => void }) {
  return (
    <Dialog
      title={t('personas.editor.trial')}
      description={t('personas.editor.trialAbout', { name: draft.name })}
      place="sheet"
      onClose={onClose}
    >
      <div className="-mx-6 -mb-6 flex h-screen min-h-0 flex-col">
        <TemporaryChat draft={draft} />
      </div>
    </Dialog>
  );
}
