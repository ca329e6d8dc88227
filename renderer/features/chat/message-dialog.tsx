import { lazy, Suspense } from 'react';
import { DeleteMessage } from './delete-message.tsx';
import type { StoredMessage } from './transcript.ts';

const ExplainSheet = lazy(async () => ({ default: (await import('../explain/explain-sheet.tsx')).ExplainSheet }));

export interface MessageDialogRequest {
  kind: 'delete' | 'explain';
  message: StoredMessage;
}

/** It is drawn outside the list, which drops a row as soon as a reply or a resize moves it out of view. */
export function MessageDialog({ kind, message, onClose }: MessageDialogRequest & { onClose: () => void }) {
  if (kind === 'delete') return <DeleteMessage message={message} onClose={onClose} />;
  return (
    <Suspense>
      <ExplainSheet messageId={message.id} onClose={onClose} />
    </Suspense>
  );
}
