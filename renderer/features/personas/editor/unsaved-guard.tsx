import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import { useLeaveGuard } from '../../../app/navigation.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import type { Editing } from './use-editing.ts';

/** Asks before unsaved changes are lost, whether to another screen, another companion or a closing window. */
export function UnsavedGuard({ editing: { isDirty, save } }: { editing: Editing }) {
  const [asked, setAsked] = useState<{ leave: () => void }>();
  useLeaveGuard(isDirty, (leave) => setAsked({ leave }));
  useEffect(() => {
    if (!isDirty) return undefined;
    const hold = (event: BeforeUnloadEvent) => event.preventDefault();
    addEventListener('beforeunload', hold);
    return () => removeEventListener('beforeunload', hold);
  }, [isDirty]);

  if (!asked) return null;
  const close = () => flushSync(() => setAsked(undefined));
  const leaveAfter = async (mayLeave: () => unknown) => {
    close();
    if (await mayLeave()) asked.leave();
  };
  return (
    <Dialog title={t('personas.editor.askToSave')} description={t('personas.editor.askToSaveAbout')} onClose={close}>
      <div className="flex justify-end gap-2 pt-1">
        <Button variant="ghost" onClick={close}>
          {t('personas.editor.keepEditing')}
        </Button>
        <Button onClick={() => leaveAfter(() => true)}>{t('common.discard')}</Button>
        <Button variant="primary" onClick={() => leaveAfter(save)}>
          {t('personas.editor.saveAndLeave')}
        </Button>
      </div>
    </Dialog>
  );
}
