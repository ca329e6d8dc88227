import { ArrowUp, MessageSquareQuote, Square } from 'lucide-react';
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { MAX_MESSAGE_CHARACTERS } from '../../../core/contract.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { classes } from '../../ui/classes.ts';
import { isInLayerOver } from '../../ui/focus.ts';
import { ErrorNotice } from '../../ui/notice.tsx';
import { focusAtEnd, isSubmitKey } from './typing.ts';

/** The type ties it to the core's limit, which the page cannot import as a value. */
const LIMIT: typeof MAX_MESSAGE_CHARACTERS = 32_000;
const COUNT_FROM = 0.9 * LIMIT;

export interface ComposerHandle {
  /** Sends other words than the draft, such as a starter. */
  send: (text: string) => void;
  /** Puts words after whatever is typed, to be edited. */
  append: (text: string) => void;
}

interface Props {
  ref?: Ref<ComposerHandle>;
  name: string;
  draft: string;
  onDraft: (text: string) => void;
  isBusy: boolean;
  /** Hears when a reply starts and ends, for a face elsewhere on the page. */
  onBusy?: (isBusy: boolean) => void;
  /** Resolves once the message is safe. Until then, and if it rejects, the draft stays. */
  onSend: (text: string) => Promise<void>;
  onStop: () => void;
  onSuggest?: () => void;
  note: string;
}

export function Composer({ ref, name, draft, onDraft, isBusy, onBusy, onSend, onStop, onSuggest, note }: Props) {
  const area = useRef<HTMLTextAreaElement>(null);
  const sending = useAction(async (text: string) => {
    area.current?.focus();
    await onSend(text);
    const typed = area.current?.value ?? draft;
    if (typed.startsWith(text)) onDraft(typed.slice(text.length));
  });
  const length = draft.length > COUNT_FROM ? [...draft].length : 0;
  const canSend = !isBusy && draft.trim() !== '' && length <= LIMIT;
  const submit = () => canSend && sending.run(draft);
  useImperativeHandle(ref, () => ({
    send: (text) => void (isBusy || sending.run(text)),
    append(text) {
      flushSync(() => onDraft(/\S$/.test(draft) ? `${draft} ${text}` : draft + text));
      focusAtEnd(area.current);
    },
  }));

  useEffect(() => {
    onBusy?.(isBusy);
    return () => onBusy?.(false);
  }, [onBusy, isBusy]);

  const stopOnEscape = useEffectEvent(({ key, isComposing, target }: KeyboardEvent) => {
    if (key === 'Escape' && isBusy && !isComposing && !isInLayerOver(area.current, target)) onStop();
  });
  useEffect(() => {
    // A chat may finish loading behind a dialog in which the user is already typing.
    if (!isInLayerOver(area.current, document.activeElement)) focusAtEnd(area.current);
    const listener = (event: KeyboardEvent) => stopOnEscape(event);
    window.addEventListener('keydown', listener);
    return () => window.removeEventListener('keydown', listener);
  }, []);

  const tooLong = t('chat.composer.tooLong', { length, limit: LIMIT });
  return (
    <div data-replying={isBusy || undefined} className="mx-auto flex w-full max-w-[46rem] flex-col gap-2 px-5 pb-2.5">
      <ErrorNotice error={length > LIMIT ? { message: tooLong } : sending.error} />
      <div className="flex items-end gap-2 rounded-[1.625rem] border bg-raised p-2 pl-5 shadow-soft transition focus-within:border-glow focus-within:ring-4 focus-within:ring-glow/12">
        <textarea
          ref={area}
          data-composer
          rows={1}
          dir="auto"
          aria-label={t('chat.composer.label', { name })}
          placeholder={t('chat.composer.label', { name })}
          value={draft}
          onChange={(event) => onDraft(event.target.value)}
          onKeyDown={(event) => {
            if (!isSubmitKey(event)) return;
            event.preventDefault();
            void submit();
          }}
          className="field-sizing-content max-h-[32vh] min-w-0 flex-1 resize-none py-1.5 text-base leading-6 outline-hidden placeholder:truncate"
        />
        {onSuggest && <IconButton icon={MessageSquareQuote} label={t('chat.composer.suggest')} onClick={onSuggest} />}
        <button
          type="button"
          aria-label={isBusy ? t('common.stop') : t('chat.composer.send')}
          disabled={!isBusy && !canSend}
          onClick={isBusy ? onStop : submit}
          className={classes(
            'grid size-9 shrink-0 place-items-center rounded-full transition disabled:bg-wash disabled:text-muted',
            isBusy ? 'bg-ink text-surface' : 'bg-accent text-on-accent',
          )}
        >
          {isBusy ? <Square size={12} fill="currentColor" /> : <ArrowUp size={18} strokeWidth={2.4} />}
        </button>
      </div>
      <p className="text-center text-2xs text-muted">
        {length > COUNT_FROM ? t('chat.composer.length', { length, limit: LIMIT }) : note}
      </p>
      <p aria-live="polite" className="sr-only">
        {isBusy ? t('chat.composer.replying', { name }) : t('chat.composer.yourTurn')}
      </p>
    </div>
  );
}
