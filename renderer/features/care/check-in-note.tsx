import { BellRing } from 'lucide-react';
import type { CheckInNote } from '../../../core/contract.ts';
import { api, unwrap } from '../../client/api.ts';
import { useAction } from '../../client/queries.ts';
import { t } from '../../language/words.ts';
import { Button } from '../../ui/button.tsx';
import { toast, toastError } from '../../ui/toast.tsx';

export function DismissCheckIn({ messageId: id }: { messageId: string }) {
  const dismiss = useAction(() =>
    unwrap(api['check-ins'][':id'].dismiss.$post({ param: { id } })).then(() => toast(t('care.dismissed')), toastError),
  );
  return (
    <Button size="small" variant="ghost" disabled={dismiss.pending} onClick={() => dismiss.run()}>
      {t('common.dismiss')}
    </Button>
  );
}

/** Says why a message arrived unasked. */
export function CheckInReason({ messageId, note }: { messageId: string; note: CheckInNote }) {
  const { reason, outcome, isReminder, isLate } = note;
  const checkIn = outcome === 'dismissed' ? t('care.dismissedCheckIn') : t('care.checkIn');
  const reminder = isLate ? t('goals.note.late') : t('goals.kind.reminder');
  return (
    <div className="mt-1 flex min-h-8 w-fit max-w-full items-center gap-2 rounded-2xl bg-accent-soft py-0.5 pr-0.5 pl-3 text-xs">
      <BellRing size={13} className="shrink-0 text-accent" />
      <p className="py-1 pr-2.5">
        <span className="font-semibold text-accent">{isReminder ? reminder : checkIn}</span>
        {reason && ` · ${reason}`}
      </p>
      {outcome === 'waiting' && !isReminder && <DismissCheckIn messageId={messageId} />}
    </div>
  );
}
