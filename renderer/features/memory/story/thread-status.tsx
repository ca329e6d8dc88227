import { ChevronDown, CircleCheck, type LucideIcon, Moon, Sprout } from 'lucide-react';
import type { Thread } from '../../../../core/contract.ts';
import { api, unwrap } from '../../../client/api.ts';
import { Button } from '../../../ui/button.tsx';
import { Menu, MenuItem } from '../../../ui/menu.tsx';
import { toastError } from '../../../ui/toast.tsx';

export const STATUSES: readonly { value: Thread['status']; label: string; icon: LucideIcon }[] = [
  { value: 'active', label: 'Active', icon: Sprout },
  { value: 'dormant', label: 'Dormant', icon: Moon },
  { value: 'resolved', label: 'Resolved', icon: CircleCheck },
];

export function StatusMenu({ thread: { id, status } }: { thread: Thread }) {
  const current = STATUSES.find(({ value }) => value === status);
  const choose = (chosen: Thread['status']) =>
    unwrap(api.narratives[':id'].$patch({ param: { id }, json: { status: chosen } })).catch(toastError);
  const trigger = (
    <Button
      size="small"
      icon={current?.icon}
      aria-label={`Status: ${current?.label}`}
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
