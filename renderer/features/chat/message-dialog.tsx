import { lazy, Suspense } from 'react';
import { DeleteMessage } from './delete-message.tsx';
import { HintDialog } from './hint-dialog.tsx';
import type { StoredMessage } from './transcript.ts';

const ExplainSheet = lazy(async () => ({ default: (await import('../explain/explain-sheet.tsx')).ExplainSheet }));

export interface MessageDialogRequest {
  kind: 'delete' | 'explain' | 'hint';
  message: StoredMessage;
}

interface Props extends MessageDialogRequest {
  onHint: (id: string, hint: string) => Promise<void>;
  onClose: () => void;
}

/** It is drawn outside the list, which drops a row as soon as a reply or a resize moves it out of view. */
export function MessageDialog({ kind, message, onHint, onClose }: Props) {
  if (kind === 'hint') return <HintDialog onHint={(hint) => onHint(message.id, hint)} onClose={onClose} />;
  if (kind === 'delete') return <DeleteMessage message={message} onClose={onClose} />;
  return (
    <Suspense>
      <ExplainSheet messageId={message.id} onClose={onClose} />
    </Suspense>
  );
}
