import { Ruler } from 'lucide-react';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { focusContent } from '../../ui/focus.ts';
import { toastError } from '../../ui/toast.tsx';
import type { StoredMessage } from './transcript.ts';

const WORDS = {
  short: t('chat.length.short'),
  long: t('chat.length.long'),
  match: t('chat.length.match'),
};

/** Stands under a message such as "shorter, please". */
export function LengthNote({ message: { id, lengthAsked } }: { message: StoredMessage }) {
  const undo = useAction(() =>
    unwrap(api.messages[':id'].length.$delete({ param: { id } })).then(focusContent, toastError),
  );
  if (!lengthAsked) return null;
  return (
    <p className="flex animate-appear items-center gap-1.5 text-muted text-xs">
      <Ruler size={13} className="shrink-0 text-accent" />
      {WORDS[lengthAsked]}
      <button
        type="button"
        aria-label={t('common.undoWhat', { what: WORDS[lengthAsked] })}
        onClick={() => undo.pending || undo.run()}
        className="shrink-0 rounded-md p-1 font-medium text-accent hover:underline"
      >
        {t('common.undo')}
      </button>
    </p>
  );
}
