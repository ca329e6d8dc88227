import { CircleAlert } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { t } from '../language/words.ts';
import { classes } from './classes.ts';

interface Props {
  label: string;
  tabs: readonly { id: string; label: string; hasProblem?: boolean }[];
  className?: string;
  /** Stands at the far end of the row. */
  children?: ReactNode;
}

/** The row of tabs inside a Radix `Tabs.Root`. */
export function TabStrip({ label, tabs, className, children }: Props) {
  return (
    <div className={classes('flex shrink-0 items-center justify-between gap-4 border-b', className)}>
      <Tabs.List aria-label={label} className="flex flex-wrap self-end xl:gap-x-2">
        {tabs.map((tab) => (
          <Tabs.Trigger
            key={tab.id}
            value={tab.id}
            className="relative flex h-9 shrink-0 items-center gap-1 rounded-lg px-2 font-medium text-muted -outline-offset-4 transition-colors after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 after:rounded-full hover:text-ink aria-selected:text-ink aria-selected:after:bg-accent xl:h-11"
          >
            {tab.label}
            {tab.hasProblem && (
              <CircleAlert size={14} role="img" aria-label={t('ui.hasProblem')} className="text-danger" />
            )}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {children}
    </div>
  );
}
