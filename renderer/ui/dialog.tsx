import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import { type ReactNode, useState } from 'react';
import { useAction } from '../client/queries.ts';
import { t } from '../language/words.ts';
import { Button, IconButton } from './button.tsx';
import { classes } from './classes.ts';
import { returnFocusTo } from './focus.ts';
import { ErrorNotice } from './notice.tsx';

const PLACES = {
  centre: 'inset-x-0 top-[12vh] mx-auto max-h-[80vh] w-[28rem] animate-rise',
  wide: 'inset-x-0 top-[8vh] mx-auto max-h-[88vh] w-[40rem] animate-rise',
  sheet: 'inset-y-2 right-2 w-[34rem] animate-slide',
  palette: 'inset-x-0 top-[12vh] mx-auto max-h-[76vh] w-[36rem] animate-appear overflow-hidden',
  panel: 'inset-y-2 right-2 w-80 animate-slide overflow-hidden bg-surface!',
};

interface DialogProps {
  title: string;
  description?: ReactNode;
  place?: keyof typeof PLACES;
  onClose: () => void;
  children?: ReactNode;
}

/** In a dialog that holds a chat, Escape stops the reply first. */
const isReplying = (focused: Element) => focused.closest('[role=dialog]')?.querySelector('[data-replying]');

interface ModalProps extends Pick<DialogProps, 'place' | 'onClose' | 'children'> {
  /** Its name, if it shows no title. */
  label?: string;
  isDescribed?: boolean;
}

/** Open for as long as it is mounted. Focus goes to its first control, and back to where it was on closing. */
export function Modal({ label, isDescribed, place = 'centre', onClose, children }: ModalProps) {
  const [opener] = useState(document.activeElement);
  const keepOpen = (event: KeyboardEvent) => {
    if (event.isComposing || (event.target instanceof Element && isReplying(event.target))) event.preventDefault();
  };
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        {/* Not Radix's overlay, whose scroll lock restyles the whole page, which never scrolls anyway. */}
        <div className="pointer-events-auto fixed inset-0 z-40 animate-appear bg-scrim" />
        <Primitive.Content
          {...(!isDescribed && { 'aria-describedby': undefined })}
          onEscapeKeyDown={keepOpen}
          // When Tab wraps around, Radix moves the focus without scrolling to it.
          onKeyUp={({ key }) => key === 'Tab' && document.activeElement?.scrollIntoView({ block: 'nearest' })}
          onCloseAutoFocus={() => returnFocusTo(opener)}
          className={classes(
            'floating fixed z-40 flex max-w-[94vw] flex-col rounded-3xl outline-hidden',
            PLACES[place],
          )}
        >
          {label && <Primitive.Title className="sr-only">{label}</Primitive.Title>}
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

/** A `Modal` with a title and a button that closes it. `buttons` stay in view while the rest scrolls. */
export function Dialog({
  title,
  description,
  place,
  onClose,
  children,
  buttons,
}: DialogProps & { buttons?: ReactNode }) {
  return (
    <Modal {...{ place, onClose }} isDescribed={Boolean(description)}>
      <div className="px-6 pt-5 pr-14 pb-3">
        <Primitive.Title className="wrap-anywhere font-medium font-serif text-xl">{title}</Primitive.Title>
        {description && (
          <Primitive.Description className="wrap-anywhere mt-1.5 text-muted">{description}</Primitive.Description>
        )}
      </div>
      <div
        className={classes(
          'dialog-body relative flex min-h-0 flex-col gap-4 overflow-y-auto px-6 pt-1',
          buttons ? '[--foot:0.5rem]' : 'rounded-b-3xl [--foot:1.5rem]',
        )}
      >
        {children}
      </div>
      {buttons && <div className="flex justify-end gap-2 px-6 pt-2 pb-5">{buttons}</div>}
      <IconButton icon={X} label={t('common.close')} onClick={onClose} className="absolute top-4 right-4" />
    </Modal>
  );
}

interface ConfirmProps extends DialogProps {
  confirmLabel: string;
  danger?: boolean;
  disabled?: boolean;
  /** The dialog closes when this resolves, and shows its error if it rejects. */
  onConfirm: () => Promise<unknown>;
}

/** A question, or a small form whose fields are its children. */
export function ConfirmDialog({ confirmLabel, danger, disabled, onConfirm, children, ...dialog }: ConfirmProps) {
  const action = useAction(onConfirm);
  return (
    <Dialog {...dialog}>
      <form
        className="flex flex-col gap-4"
        onSubmit={async (event) => {
          event.preventDefault();
          event.stopPropagation();
          if (await action.run()) dialog.onClose();
        }}
      >
        {children}
        <ErrorNotice error={action.error} />
        <div className="flex justify-end gap-2 pt-1">
          <Button variant="ghost" onClick={dialog.onClose}>
            {t('common.cancel')}
          </Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={action.pending} disabled={disabled}>
            {confirmLabel}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
