import { AlarmClock, Check, Pause, RotateCcw, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import type { GoalChoice, GoalView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { t } from '../../language/words.ts';
import { IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { toast, toastError } from '../../ui/toast.tsx';
import { ScheduleDialog } from './schedule-dialog.tsx';

const CLOSINGS = [
  { status: 'done', label: t('goals.finish'), icon: Check, told: t('goals.finished') },
  { status: 'paused', label: t('common.pause'), icon: Pause, told: t('goals.paused') },
  { status: 'dismissed', label: t('common.dismiss'), icon: X, told: t('goals.dismissed') },
] as const;

export const isOpen = ({ status }: GoalView): boolean => ['active', 'waiting', 'blocked'].includes(status);

export function GoalActions({ goal }: { goal: GoalView }) {
  const query = usePair();
  const [isDeleting, setDeleting] = useState(false);
  const [isScheduling, setScheduling] = useState(false);
  const param = { id: goal.id };
  const set = (status: GoalChoice) => unwrap(api.goals[':id'].$patch({ param, json: { ...query, status } }));
  const reopen = () => set('open').catch(toastError);
  const wasTyped = goal.source === null && goal.kind !== 'curiosity';
  const closings = CLOSINGS.filter(({ status }) => isOpen(goal) && (goal.kind !== 'curiosity' || status !== 'done'));
  return (
    <div className="flex shrink-0">
      {(goal.kind === 'reminder' || goal.warning) && (
        <IconButton
          icon={AlarmClock}
          size="small"
          label={t('goals.schedule.change')}
          onClick={() => setScheduling(true)}
        />
      )}
      {isScheduling && <ScheduleDialog goal={goal} onClose={() => setScheduling(false)} />}
      {closings.map(({ status, label, icon, told }) => (
        <IconButton
          key={status}
          {...{ icon, label }}
          size="small"
          onClick={() => set(status).then(() => toast(told, { label: t('common.undo'), run: reopen }), toastError)}
        />
      ))}
      {goal.canReopen && (
        <IconButton
          icon={RotateCcw}
          size="small"
          label={goal.status === 'paused' ? t('common.resume') : t('goals.reopen')}
          onClick={reopen}
        />
      )}
      {wasTyped && !isOpen(goal) && (
        <IconButton icon={Trash2} size="small" label={t('common.delete')} onClick={() => setDeleting(true)} />
      )}
      {isDeleting && (
        <ConfirmDialog
          danger
          title={t('goals.delete')}
          description={t('goals.deleteAbout')}
          confirmLabel={t('common.delete')}
          onConfirm={() => unwrap(api.goals[':id'].$delete({ param, query }))}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
