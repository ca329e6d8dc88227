import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { focusContent } from '../../ui/focus.ts';
import { toastError } from '../../ui/toast.tsx';

export const NOTE_BUTTON = 'shrink-0 rounded-md p-1 font-medium text-accent hover:underline';

interface Props {
  icon: LucideIcon;
  text: string;
  onUndo?: () => Promise<unknown>;
  children?: ReactNode;
}

/** One line under a message that says what the app did about it. */
export function Note({ icon: Icon, text, onUndo, children }: Props) {
  const undo = useAction(async () => onUndo?.().then(focusContent, toastError));
  return (
    <p className="flex max-w-full animate-appear items-center gap-1.5 text-muted text-xs">
      <Icon size={13} className="shrink-0 text-accent" />
      <span className="wrap-anywhere py-1">{text}</span>
      {children}
      {onUndo && (
        <button
          type="button"
          aria-label={t('common.undoWhat', { what: text })}
          onClick={() => undo.pending || undo.run()}
          className={NOTE_BUTTON}
        >
          {t('common.undo')}
        </button>
      )}
    </p>
  );
}
