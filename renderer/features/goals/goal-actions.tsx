import { Check, Pause, RotateCcw, Trash2, X } from 'lucide-react';
import { useState } from 'react';
import type { GoalChoice, GoalView } from '../../../core/contract.ts';
import { usePair } from '../../app/basics.ts';
import { api, unwrap } from '../../client/api.ts';
import { IconButton } from '../../ui/button.tsx';
import { ConfirmDialog } from '../../ui/dialog.tsx';
import { toast, toastError } from '../../ui/toast.tsx';

const CLOSINGS = [
  { status: 'done', label: 'Finish', icon: Check, told: 'Finished.' },
  { status: 'paused', label: 'Pause', icon: Pause, told: 'Paused.' },
  { status: 'dismissed', label: 'Dismiss', icon: X, told: 'Dismissed. It will not be brought up.' },
] as const;

export const isOpen = ({ status }: GoalView): boolean => ['active', 'waiting', 'blocked'].includes(status);

export function GoalActions({ goal }: { goal: GoalView }) {
  const query = usePair();
  const [isDeleting, setDeleting] = useState(false);
  const param = { id: goal.id };
  const set = (status: GoalChoice) => unwrap(api.goals[':id'].$patch({ param, json: { ...query, status } }));
  const reopen = () => set('open').catch(toastError);
  const wasTyped = goal.source === null && goal.kind !== 'curiosity';
  const closings = CLOSINGS.filter(({ status }) => isOpen(goal) && (goal.kind !== 'curiosity' || status !== 'done'));
  return (
    <div className="flex shrink-0">
      {closings.map(({ status, label, icon, told }) => (
        <IconButton
          key={status}
          {...{ icon, label }}
          size="small"
          onClick={() => set(status).then(() => toast(told, { label: 'Undo', run: reopen }), toastError)}
        />
      ))}
      {goal.canReopen && (
        <IconButton
          icon={RotateCcw}
          size="small"
          label={goal.status === 'paused' ? 'Resume' : 'Reopen'}
          onClick={reopen}
        />
      )}
      {wasTyped && !isOpen(goal) && (
        <IconButton icon={Trash2} size="small" label="Delete" onClick={() => setDeleting(true)} />
      )}
      {isDeleting && (
        <ConfirmDialog
          danger
          title="Delete this goal?"
          description="It is erased with any check-in about it. Older backups still hold it."
          confirmLabel="Delete"
          onConfirm={() => unwrap(api.goals[':id'].$delete({ param, query }))}
          onClose={() => setDeleting(false)}
        />
      )}
    </div>
  );
}
