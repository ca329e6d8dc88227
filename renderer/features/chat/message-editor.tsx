import { useEffect, useRef } from 'react';
import type { MessageView } from '../../../core/contract.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { ErrorNotice } from '../../ui/notice.tsx';
import { useEdits } from './drafts.ts';
import { focusAtEnd, isSubmitKey } from './typing.ts';

interface Props {
  message: MessageView;
  onSave: (text: string) => Promise<void>;
}

export function MessageEditor({ message, onSave }: Props) {
  const text = useEdits((edits) => edits[message.id]) ?? message.text;
  const onClose = () => useEdits.setState({ [message.id]: undefined });
  const area = useRef<HTMLTextAreaElement>(null);
  const saving = useAction((words: string) => onSave(words).then(onClose));
  const canSave = text.trim() !== '' && text !== message.text && !saving.pending;
  const save = () => canSave && saving.run(text);
  useEffect(() => {
    const opener = document.activeElement;
    focusAtEnd(area.current);
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <div className="flex w-full flex-col gap-2 rounded-3xl border border-glow bg-raised p-3 shadow-soft">
      <textarea
        ref={area}
        dir="auto"
        aria-label={t('chat.editor.label')}
        value={text}
        onChange={(event) => useEdits.setState({ [message.id]: event.target.value })}
        onKeyDown={(event) => {
          if (event.key === 'Escape' && !event.nativeEvent.isComposing) {
            event.stopPropagation();
            onClose();
          } else if (isSubmitKey(event)) {
            event.preventDefault();
            void save();
          }
        }}
        className="field-sizing-content max-h-[40vh] resize-none px-2 pt-1 text-base outline-hidden"
      />
      <ErrorNotice error={saving.error} />
      <div className="flex items-center gap-2 pl-2">
        <p className="flex-1 text-muted text-xs">{t('chat.editor.note')}</p>
        <Button size="small" variant="ghost" onClick={onClose}>
          {t('common.cancel')}
        </Button>
        <Button size="small" variant="primary" busy={saving.pending} disabled={!canSave} onClick={save}>
          {message.role === 'user' ? t('chat.editor.send') : t('common.save')}
        </Button>
      </div>
    </div>
  );
}
