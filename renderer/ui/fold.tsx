import { ChevronRight } from 'lucide-react';
import { Collapsible } from 'radix-ui';
import { type ReactNode, useState } from 'react';

interface Props {
  label: ReactNode;
  /** Stands before the label, on the same line. */
  lead?: ReactNode;
  startsOpen?: boolean;
  /** Unfolds it, so that the field can be seen and focused. */
  holdsProblem?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ReactNode;
}

/** Something that starts folded, one click away. Its content is drawn only while it is open. */
export function Fold({ label, lead, startsOpen = false, holdsProblem, onToggle, children }: Props) {
  const [isOpen, setOpen] = useState(startsOpen);
  if (holdsProblem && !isOpen) setOpen(true);
  const toggle = (opens: boolean) => {
    setOpen(opens);
    onToggle?.(opens);
  };
  return (
    <Collapsible.Root open={isOpen} onOpenChange={toggle}>
      <div className="flex items-center gap-2">
        {lead}
        <Collapsible.Trigger className="group/fold flex min-h-6 items-center gap-1 rounded-md text-left font-medium text-muted text-xs transition-colors hover:text-ink">
          {label}
          <ChevronRight size={13} className="shrink-0 transition-transform group-aria-expanded/fold:rotate-90" />
        </Collapsible.Trigger>
      </div>
      <Collapsible.Content className="animate-appear pt-1.5">{children}</Collapsible.Content>
    </Collapsible.Root>
  );
}
