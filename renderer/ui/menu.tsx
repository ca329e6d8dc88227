import { Check, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { classes } from './classes.ts';
import { afterFocusReturns } from './focus.ts';

interface MenuProps extends Pick<DropdownMenu.DropdownMenuContentProps, 'side' | 'align'> {
  trigger: ReactElement;
  children: ReactNode;
}

export function Menu({ trigger, children, align = 'start', side }: MenuProps) {
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          {...{ align, side }}
          sideOffset={6}
          collisionPadding={8}
          className="floating z-50 max-h-[70vh] min-w-44 max-w-72 animate-appear overflow-y-auto rounded-2xl p-1.5 outline-hidden"
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemProps {
  icon?: LucideIcon;
  danger?: boolean;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, checked, onSelect, children }: ItemProps) {
  return (
    <DropdownMenu.Item
      onSelect={() => afterFocusReturns(onSelect)}
      {...(checked !== undefined && { role: 'menuitemradio', 'aria-checked': checked })}
      className={classes(
        'flex cursor-pointer items-center gap-2.5 rounded-xl px-2.5 py-2 outline-hidden data-highlighted:bg-wash',
        danger && 'text-danger',
      )}
    >
      {Icon && <Icon size={16} className={classes('shrink-0', !danger && 'text-muted')} />}
      <span className="min-w-0 flex-1 truncate">{children}</span>
      {checked && <Check size={16} className="text-accent" />}
    </DropdownMenu.Item>
  );
}

export function MenuSeparator() {
  return <DropdownMenu.Separator className="mx-2 my-1.5 border-t" />;
}
