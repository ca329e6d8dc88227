import { LoaderCircle, RefreshCw, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { SessionView } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { inAppWords } from '../../client/error-words.ts';
import { useLoaded } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { Starter } from './welcome.tsx';

interface Props {
  session: SessionView;
  onPick: (text: string) => void;
  onClose: () => void;
}

/** Things that the user might say next. Closing it stops the model. */
export function Suggestions({ session: { id: sessionId, personaKey, userId }, onPick, onClose }: Props) {
  const [round, setRound] = useState(0);
  const { data, error } = useLoaded(['suggestions', sessionId, round], ({ signal }) =>
    unwrap(api.chat.suggestions.$post({ json: { sessionId, personaKey, userId } }, { init: { signal } })),
  );
  const strip = useRef<HTMLElement>(null);
  // It stands before the composer, so Tab would not lead here.
  useEffect(() => strip.current?.focus(), []);
  const isWaiting = !data && !error;
  return (
    <section
      ref={strip}
      tabIndex={-1}
      aria-label={t('chat.suggestions.label')}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
      className="mx-auto flex w-full max-w-[46rem] animate-appear items-end gap-1 px-6 pt-1 pb-2 outline-hidden"
    >
      <div
        aria-live="polite"
        className="flex max-h-[30vh] min-w-0 flex-1 flex-wrap justify-end gap-2 overflow-y-auto p-1"
      >
        {isWaiting && (
          <p className="flex h-9 items-center gap-2 text-muted">
            <LoaderCircle size={15} className="animate-spin" /> {t('chat.suggestions.waiting')}
          </p>
        )}
        <ErrorNotice error={error && { message: t('chat.suggestions.failed', { cause: inAppWords(error) }) }} />
        {data?.suggestions.length === 0 && (
          <p className="flex h-9 items-center text-muted">{t('chat.suggestions.none')}</p>
        )}
        {data?.suggestions.map((text) => (
          <Starter key={text} text={text} onPick={onPick} />
        ))}
      </div>
      <div className="flex pb-1">
        <IconButton
          icon={RefreshCw}
          label={t('chat.suggestions.more')}
          onClick={() => isWaiting || setRound(round + 1)}
        />
        <IconButton icon={X} label={t('chat.suggestions.close')} onClick={onClose} />
      </div>
    </section>
  );
}
