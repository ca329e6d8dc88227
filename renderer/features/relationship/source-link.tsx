import { ArrowUpRight } from 'lucide-react';
import type { SourceView } from '../../../core/contract.ts';
import { t } from '../../language/words.ts';
import { jumpToMessage } from '../sessions/sessions-store.ts';

/** The words that something came from, which lead to their place in the chat. */
export function SourceLink({ source: { sessionId, messageId, excerpt } }: { source: SourceView }) {
  if (sessionId === null || messageId === null) return <p className="text-muted italic">{t('relationship.deleted')}</p>;
  return (
    <button
      type="button"
      onClick={() => jumpToMessage(sessionId, messageId)}
      className="wrap-anywhere rounded-md text-left text-muted decoration-line underline-offset-2 transition-colors hover:text-ink hover:underline"
    >
      <span className={excerpt ? 'sr-only' : undefined}>{t('relationship.goToMessage')} </span>
      {excerpt && <q>{excerpt}</q>}
      <ArrowUpRight size={13} className="ml-1 inline text-accent" />
    </button>
  );
}
