import { X } from 'lucide-react';
import { Toast } from 'radix-ui';
import { create } from 'zustand';
import { toApiError } from '../client/api-error.ts';
import { t } from '../language/words.ts';
import { Button, IconButton } from './button.tsx';

interface Announcement {
  id: string;
  text: string;
  action?: { label: string; run: () => void };
}

const useToasts = create<{ shown: Announcement[] }>(() => ({ shown: [] }));

/** A passing line at the foot of the window, with an action such as Undo if there is one. */
export function toast(text: string, action?: Announcement['action']): void {
  const fresh = { id: crypto.randomUUID(), text, action };
  useToasts.setState(({ shown }) => ({
    shown: [...shown.filter((other) => other.action || other.text !== text), fresh],
  }));
}

/** For work that has no place of its own to show a failure: `work().catch(toastError)`. */
export function toastError(thrown: unknown): void {
  toast(toApiError(thrown).message);
}

export function Toasts() {
  const shown = useToasts((state) => state.shown);
  const dismiss = (id: string) =>
    useToasts.setState((state) => ({ shown: state.shown.filter((one) => one.id !== id) }));
  return (
    <Toast.Provider label={t('ui.notification')} duration={7_000}>
      {shown.map(({ id, text, action }) => (
        <Toast.Root
          key={id}
          onOpenChange={() => dismiss(id)}
          className="floating pointer-events-auto flex animate-rise items-center gap-3 rounded-2xl py-2 pr-2 pl-4"
        >
          <Toast.Description className="wrap-anywhere">{text}</Toast.Description>
          {action && (
            <Toast.Action asChild altText={action.label} onClick={action.run}>
              <Button size="small">{action.label}</Button>
            </Toast.Action>
          )}
          <IconButton icon={X} size="small" label={t('common.dismiss')} onClick={() => dismiss(id)} />
        </Toast.Root>
      ))}
      <Toast.Viewport
        label={t('ui.notifications', { key: '{hotkey}' })}
        className="pointer-events-none fixed inset-x-0 bottom-28 z-50 mx-auto flex max-w-lg flex-col items-center gap-2 outline-hidden"
      />
    </Toast.Provider>
  );
}
