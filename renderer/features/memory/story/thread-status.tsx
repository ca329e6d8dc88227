import { ChevronDown, CircleCheck, type LucideIcon, Moon, Sprout } from 'lucide-react';
import type { Thread } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { t } from '../../../language/words.ts';
import { Button } from '../../../ui/button.tsx';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import { toastError } from '../../../ui/toast.tsx';

export const STATUSES: readonly { value: Thread['status']; label: string; icon: LucideIcon }[] = [
  { value: 'active', label: t('memory.threads.active'), icon: Sprout },
  { value: 'dormant', label: t('memory.threads.dormant'), icon: Moon },
  { value: 'resolved', label: t('memory.threads.resolved'), icon: CircleCheck },
];

export function StatusMenu({ thread: { id, status } }: { thread: Thread }) {
  const current = STATUSES.find(({ value }) => value === status);
  const choose = (chosen: Thread['status']) =>
    unwrap(api.narratives[':id'].$patch({ param: { id }, json: { status: chosen } })).catch(toastError);
  const trigger = (
    <Button
      size="small"
      icon={current?.icon}
      aria-label={t('memory.threads.status', { status: current?.label ?? status })}
      className={status === 'active' ? 'border-transparent bg-accent-soft! text-accent!' : undefined}
    >
      {current?.label}
      <ChevronDown size={13} />
    </Button>
  );
  return (
    <Menu align="end" trigger={trigger}>
      {STATUSES.map(({ value, label, icon }) => (
        <MenuItem key={value} icon={icon} checked={value === status} onSelect={() => choose(value)}>
          {label}
        </MenuItem>
      ))}
    </Menu>
  );
}
